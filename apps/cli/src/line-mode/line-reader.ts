/** No command is this long, so the rest of a longer line is dropped instead of held. */
const LONGEST_LINE = 1_000;

let lines: AsyncGenerator<string, undefined> | undefined;

async function* readLines(): AsyncGenerator<string, undefined> {
  let partial = "";
  const cut = (line: string): string =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const pieces = (partial + chunk).split(/[\r\n]/).map(cut);
    partial = pieces.pop()!;
    yield* pieces;
  }
  yield partial;
}

/** The next line of standard input that is not blank, trimmed; `null` at the end. */
export async function nextLine(): Promise<string | null> {
  lines ??= readLines();
  for (;;) {
    const { value } = await lines.next();
    if (value === undefined) return null;
    if (value.trim() !== "") return value.trim();
  }
}

/** Lets go of standard input, so that the process can end while it is still open. */
export function stopReading(): void {
  if (lines) process.stdin.destroy();
}
