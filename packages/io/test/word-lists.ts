import { readFileSync } from "node:fs";
import { parseWordList, type ReadList, type WordListOptions } from "../src/word-list/index.ts";

/** The bytes of a list in `fixtures/word-lists`. */
export function listFixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/word-lists/${name}`, import.meta.url));
}

/** A list's entries in brief: `CAT=a pet`, or just `CAT` when there is no clue. */
export function brief(source: string | Uint8Array, options?: WordListOptions): string[] {
  const { entries } = parseWordList(source, options);
  return entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));
}

/** A list's groups in brief: `Week 1: CAT DOG`. */
export function briefGroups({ groups }: ReadList): string[] {
  return groups.map(
    ({ title, entries }) => `${title}: ${entries.map(({ word }) => word).join(" ")}`,
  );
}

/** Text as the bytes of a legacy encoding, found by decoding every byte and pair of bytes. */
export function encoded(text: string, encoding: string): Uint8Array {
  if (!encoders.has(encoding)) {
    const decoder = new TextDecoder(encoding);
    const codes = new Map<string, number[]>();
    const isWide = /shift_jis|gbk|euc|big5/.test(encoding);
    for (let code = isWide ? 0xfefe : 0xff; code >= 0; code--) {
      if (code > 0xff && code < 0x8140) continue;
      const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
      const text = decoder.decode(new Uint8Array(bytes), { stream: true }) + decoder.decode();
      codes.set(text, bytes);
    }
    encoders.set(encoding, codes);
  }
  return new Uint8Array([...text].flatMap((character) => encoders.get(encoding)!.get(character)!));
}

const encoders = new Map<string, Map<string, number[]>>();
