import { writeSync } from "node:fs";
import { printable } from "@wordtangle/io";
import { fileErrorFrom } from "@wordtangle/io/node";
import type { Modes } from "./modes.ts";

/** The exit status of a command whose answer is no. */
export const ANSWER_IS_NO = 1;

const STDOUT = 1;
const STDERR = 2;

/**
 * Writes at once and in full. Node's streams would queue without bound behind a slow reader, and
 * drop the queue on exit.
 */
function write(descriptor: number, text: string): void {
  if (process.platform === "win32") {
    // Only the streams know how to show Unicode in a Windows console.
    process[descriptor === STDOUT ? "stdout" : "stderr"].write(text);
    return;
  }
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      else if (descriptor === STDERR) return;
      // The reader has gone, as `head` does, or the terminal has been closed.
      else if (code === "EPIPE" || code === "EIO") process.exit();
      else throw fileErrorFrom(error, "standard output");
    }
  }
}

/** Writes to standard output as it is. The caller has made any text from outside printable. */
export function show(text: string): void {
  write(STDOUT, text);
}

/** Writes lines of a result. */
export function say(...lines: readonly string[]): void {
  if (lines.length > 0) show(`${lines.join("\n")}\n`);
}

/** Writes a message to standard error, with any escape codes in it made harmless. */
export function warn(message: string): void {
  write(STDERR, `${message.split("\n").map(printable).join("\n")}\n`);
}

/** Writes a passing note that the next one replaces, on a terminal's standard error. */
export function flash(note: string): void {
  write(STDERR, `\r\x1b[K${note}`);
}

/** Writes one line of JSON. Codes that JSON allows but a terminal would obey are escaped. */
function sayJson(value: object): void {
  const escaped = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  say(JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu, escaped));
}

/** Writes a result as JSON or as text, as the flags ask. */
export function report(modes: Modes, value: object, lines: readonly string[]): void {
  if (modes.json) sayJson(value);
  else say(...lines);
}
