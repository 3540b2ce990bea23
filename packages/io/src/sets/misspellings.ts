// What a pupil wrote for the wrong words of a test, packed small enough to hand in.

import { type GameSet, LIMITS, splitLetters, type WordOutcome } from "@wordtangle/core";
import { isTest, wordsOf } from "@wordtangle/core/internal";
import { deflateSync, strToU8 } from "fflate";
import { unlessRefused } from "../formats/fields.ts";
import { inflate } from "../share/code-text.ts";
import { printable } from "../text/printable.ts";

/** For each word of a set, the first attempt if it was wrong. */
export type Misspellings = readonly (string | undefined)[];

/** Stands for an attempt that there was no room for. It can be no word's right spelling. */
export const LEFT_OUT = "[…]";

/** Ends an attempt that was cut short. */
const CUT = "…";
/** Three attempts keep a code of ten words under 120 characters, and any number under 1,024. */
const BYTES = { least: 42, each: 14, most: 360 };
/** The letters that attempts are cut to, in turn, before any is left out. */
const LENGTHS = [LIMITS.writtenCharacters, 60, 40, 24, 16, 12];

/**
 * A misspelling is mostly its word, so the test's words prime deflate, and an attempt in any script
 * takes a few bytes. They are part of the set's id, so both ends have the same ones.
 */
function dictionaryOf({ games }: GameSet): Uint8Array {
  const words = games.filter(isTest).flatMap(wordsOf);
  const text = words.map(({ written }) => `${written}\n`).join("");
  return strToU8(text + text.toLowerCase());
}

function cutTo(most: number, attempt: string): string {
  const letters = splitLetters(attempt);
  return letters.length > most ? letters.slice(0, most - 1).join("") + CUT : attempt;
}

/** A line for each missed word, deflated. Where they do not fit, the first words are kept best. */
export function packMisspellings(
  set: GameSet,
  outcomes: readonly WordOutcome[],
  wrote: Misspellings,
): Uint8Array {
  const dictionary = dictionaryOf(set);
  const pack = (lines: readonly string[]): Uint8Array =>
    deflateSync(strToU8(lines.join("\n").trimEnd()), { level: 9, mem: 4, dictionary });
  let lines = outcomes.flatMap((outcome, at) => (outcome === "missed" ? (wrote[at] ?? "") : []));
  const attempts = lines.filter(Boolean).length;
  const room = Math.min(BYTES.most, Math.max(BYTES.least, BYTES.each * attempts));
  for (const most of LENGTHS) {
    lines = lines.map((line) => cutTo(most, line));
    const bytes = pack(lines);
    if (bytes.length <= room) return bytes;
  }
  for (let kept = lines.length - 1; ; kept = Math.floor(kept * 0.9)) {
    const bytes = pack(lines.map((line, at) => (line && at >= kept ? LEFT_OUT : line)));
    if (bytes.length <= room || kept === 0) return bytes;
  }
}

/** Reads what `packMisspellings` gave for a set. Bytes that make no sense cost none of the marks. */
export function misspellingsReader(
  set: GameSet,
): (outcomes: readonly WordOutcome[], bytes: Uint8Array) => Misspellings {
  const dictionary = dictionaryOf(set);
  const isTested = set.games.flatMap((game) => wordsOf(game).map(() => isTest(game)));
  return (outcomes, bytes) => {
    const text = unlessRefused(() => inflate(bytes, dictionary)) ?? "";
    const lines = text.split("\n", outcomes.length).values();
    return outcomes.map((outcome, at) => {
      const line = outcome === "missed" && lines.next().value;
      if (!line || !isTested[at]) return undefined;
      return printable(line.slice(0, LIMITS.writtenCharacters)).trim() || undefined;
    });
  };
}
