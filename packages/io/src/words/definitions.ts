import { unpackText } from "../clues/packed-text.ts";
import type { ClueSense } from "../clues/sense.ts";
import { sensesWithForms } from "../clues/word-forms.ts";
import { givesAway, wordsOf } from "./gives-away.ts";

// Spelt out, because bundlers split only the imports that they can read.
const SHARDS: Record<string, () => Promise<{ PACKED: string }>> = {
  a: () => import("../generated/definitions/a.ts"),
  b: () => import("../generated/definitions/b.ts"),
  c: () => import("../generated/definitions/c.ts"),
  d: () => import("../generated/definitions/d.ts"),
  e: () => import("../generated/definitions/e.ts"),
  f: () => import("../generated/definitions/f.ts"),
  g: () => import("../generated/definitions/g.ts"),
  h: () => import("../generated/definitions/h.ts"),
  i: () => import("../generated/definitions/i.ts"),
  j: () => import("../generated/definitions/j.ts"),
  k: () => import("../generated/definitions/k.ts"),
  l: () => import("../generated/definitions/l.ts"),
  m: () => import("../generated/definitions/m.ts"),
  n: () => import("../generated/definitions/n.ts"),
  o: () => import("../generated/definitions/o.ts"),
  p: () => import("../generated/definitions/p.ts"),
  q: () => import("../generated/definitions/q.ts"),
  r: () => import("../generated/definitions/r.ts"),
  s: () => import("../generated/definitions/s.ts"),
  t: () => import("../generated/definitions/t.ts"),
  u: () => import("../generated/definitions/u.ts"),
  v: () => import("../generated/definitions/v.ts"),
  w: () => import("../generated/definitions/w.ts"),
  x: () => import("../generated/definitions/x.ts"),
  y: () => import("../generated/definitions/y.ts"),
  z: () => import("../generated/definitions/z.ts"),
};
const unpacked = new Map<string, Map<string, string>>();

/**
 * Short WordNet definitions of an English word or phrase that do not give it away, commonest sense
 * first. Case, accents, spaces and hyphens are ignored, and a plural or a tense gets the senses of
 * its base form. A word that a definition could not do without is shown as a blank, `___`.
 */
export async function wordNetSenses(word: string): Promise<ClueSense[]> {
  const key = wordsOf(word).join("");
  const initial = key.charAt(0);
  const shard = await SHARDS[initial]?.();
  if (!shard) return [];
  const lines = unpacked.get(initial) ?? linesByKey(unpackText(shard.PACKED));
  unpacked.set(initial, lines);
  const senses = sensesWithForms(key, (base) => lines.get(base)?.split("\t").map(senseOf) ?? []);
  return senses.filter(({ clue }) => !givesAway(word, clue));
}

/** A line is a key, an equals sign, and senses between tabs. */
function linesByKey(text: string): Map<string, string> {
  return new Map(
    text.split("\n").map((line) => {
      const end = line.indexOf("=");
      return [line.slice(0, end), line.slice(end + 1)];
    }),
  );
}

function senseOf(field: string): ClueSense {
  const [part, topic, clue] = field.split("|") as [ClueSense["partOfSpeech"], string, string];
  return { clue, partOfSpeech: part, ...(topic && { topic }), source: "wordnet" };
}
