import { readFileSync } from "node:fs";
import { parseWordList, type WordListOptions } from "../src/word-list/index.ts";

/** The bytes of a list in `fixtures/word-lists`. */
export function listFixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/word-lists/${name}`, import.meta.url));
}

/** A list's entries in brief: `CAT=a pet`, or just `CAT` when there is no clue. */
export function brief(source: string | Uint8Array, options?: WordListOptions): string[] {
  const { entries } = parseWordList(source, options);
  return entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));
}
