// Making a folder and a file takes half as long as checking the save that goes in them, so a long
// import does the two at once. Node's asynchronous calls would not do: handing over five of them
// for each file costs this thread about as much as the work itself.
import { once } from "node:events";
import type { Worker } from "node:worker_threads";

/** A file to write, and the name in its folder that it has until it is whole. */
export type NewFile = readonly [folder: string, temporary: string, path: string, text: string];

/** As text, since a bundler would leave a file of its own behind. */
const SOURCE = `
const fs = require("node:fs");
const { parentPort } = require("node:worker_threads");
parentPort.on("message", (files) => {
  let written = 0;
  try {
    for (const [folder, temporary, path, text] of files) {
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(temporary, text);
      fs.renameSync(temporary, path);
      written++;
    }
  } catch {
    try { fs.rmSync(files[written][1]); } catch {}
  }
  parentPort.postMessage(written);
});`;

const IDLE_MILLISECONDS = 1_000;

/** Threads that have finished their files, each with the timer that will end it. */
const idle = new Map<Worker, NodeJS.Timeout>();

function takeThread(): Worker {
  for (const [thread, ending] of idle) {
    clearTimeout(ending);
    idle.delete(thread);
    thread.ref();
    return thread;
  }
  const threads: typeof import("node:worker_threads") = process.getBuiltinModule("worker_threads");
  // Without the program's own flags, which may load code or forbid `require`.
  return new threads.Worker(SOURCE, { eval: true, execArgv: [] });
}

function rest(thread: Worker): void {
  const end = (): void => {
    idle.delete(thread);
    thread.terminate();
  };
  idle.set(thread, setTimeout(end, IDLE_MILLISECONDS).unref());
  thread.unref();
}

/**
 * Writes files in order on another thread, each whole or not at all, without waiting for the disk.
 * It never fails, but stops at any trouble, and says how many are written.
 */
export async function writeOnThread(files: readonly NewFile[]): Promise<number> {
  try {
    const thread = takeThread();
    thread.postMessage(files);
    const [written] = await once(thread, "message");
    rest(thread);
    return written;
  } catch {
    return 0;
  }
}
