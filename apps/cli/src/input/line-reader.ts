/** No command is this long, so the rest of a longer line is dropped instead of held. */
const LONGEST_LINE = 1_000;

let lines: AsyncGenerator<string, undefined> | undefined;
let waiting = 0;

async function* readLines(): AsyncGenerator<string, undefined> {
  let partial = "";
  const cut = (line: string): string =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const pieces = (partial + chunk).split(/[\r\n]/).map(cut);
    partial = pieces.pop()!;
    const filled = pieces.map((piece) => piece.trim()).filter(Boolean);
    waiting = filled.length;
    for (const line of filled) {
      waiting--;
      yield line;
    }
  }
  if (partial.trim() !== "") yield partial.trim();
}

/** The next line of standard input that is not blank, trimmed; `null` at the end. */
export async function nextLine(): Promise<string | null> {
  lines ??= readLines();
  return (await lines.next()).value ?? null;
}

/** The next reply as it was typed; `null` when the player quits or the input ends. */
export async function askTyped(): Promise<string | null> {
  const reply = (await nextLine()) ?? "quit";
  return ["quit", "q", "exit"].includes(reply.toLowerCase()) ? null : reply;
}

/** The same, in lower case. */
export async function askLine(): Promise<string | null> {
  return (await askTyped())?.toLowerCase() ?? null;
}

/** Whether `askLine` has a line in hand, and so will not wait for one. */
export function hasLineWaiting(): boolean {
  return waiting > 0;
}

/** Lets go of standard input, so that the process can end while it is still open. */
export function stopReading(): void {
  if (lines) process.stdin.destroy();
}
