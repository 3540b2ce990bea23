import { remote } from "../../platform/workers/remote.ts";
import type { Draft, ListSource } from "./draft.ts";
import type { MakeResult } from "./make-from-rows.ts";
import type { MakerApi } from "./maker.worker.ts";
import MakerWorker from "./maker.worker.ts?worker";
import type { Columns, Opened } from "./read-source.ts";

/** How many games are made, out of how many. */
export interface Tally {
  readonly done: number;
  readonly total: number;
}

function hire() {
  const worker = new MakerWorker();
  return { worker, call: remote<MakerApi>(() => worker) };
}

/** Workers that have finished a job, and still hold the word data that they loaded. */
const idle: ReturnType<typeof hire>[] = [];

/** Gives a job a worker to itself, since ending the worker is the only way to stop a search. */
async function run<T>(
  job: (hired: ReturnType<typeof hire>) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  const hired = idle.pop() ?? hire();
  const stop = (): void => hired.worker.terminate();
  signal.addEventListener("abort", stop);
  try {
    const result = await job(hired);
    if (signal.aborted) throw signal.reason;
    idle.push(hired);
    return result;
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** Reads a list or a game file off the main thread. */
export function read(source: ListSource, columns: Columns, signal: AbortSignal): Promise<Opened> {
  return run(({ call }) => call("readSource", source, columns), signal);
}

/** Makes a draft's games off the main thread. */
export function make(
  { rows, title, layout }: Draft,
  onProgress: (tally: Tally) => void,
  signal: AbortSignal,
): Promise<MakeResult> {
  return run(({ worker, call }) => {
    worker.onmessage = ({ data }) => signal.aborted || onProgress(data);
    return call("makeFromRows", { rows, title, layout });
  }, signal);
}
