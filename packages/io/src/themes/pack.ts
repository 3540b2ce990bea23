import type { ListEntry } from "../word-list/word-list.ts";

/** The entries of a built-in pack. Each line is `word: clue`, so dealing need not load the list reader. */
export function packEntries(pack: string): ListEntry[] {
  return pack.split("\n").flatMap((written, at) => {
    const [, text, clue] = /^([a-z]+): (.+)$/i.exec(written) ?? [];
    return text && clue ? [{ line: at + 1, text, word: text.toUpperCase(), clue }] : [];
  });
}
