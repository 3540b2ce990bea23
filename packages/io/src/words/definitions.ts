import { givesAway, wordsOf } from "./gives-away.ts";
import { baseForms, type Ending, withoutEndings } from "./inflections.ts";

// Spelt out, because bundlers split only the imports that they can read.
const SHARDS: Record<string, () => Promise<{ LINES: string }>> = {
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
const OTHER_PLURALS: readonly Ending[] = [
  ["men", ["man"]],
  ["ae", ["a"]],
  ["i", ["us"]],
  ["a", ["um", "on"]],
  ["es", ["is"]],
  ["ices", ["ex", "ix"]],
];
const IRREGULAR = new Map(
  Object.entries({
    children: "child",
    feet: "foot",
    geese: "goose",
    halves: "half",
    leaves: "leaf",
    lice: "louse",
    mice: "mouse",
    shelves: "shelf",
    teeth: "tooth",
  }),
);

/**
 * Suggests a clue for an English word or phrase: a short WordNet definition of its commonest sense
 * that does not give it away, or null if there is none. Case, accents, spaces and hyphens are
 * ignored, and a plural or a regular tense gets the clue of its base form. A word that the
 * definition could not do without is shown as a blank, `___`.
 */
export async function suggestClue(word: string): Promise<string | null> {
  const letters = wordsOf(word).join("");
  const key = IRREGULAR.get(letters) ?? letters;
  const shard = await SHARDS[key.charAt(0)]?.();
  if (!shard) return null;
  const bases = [...baseForms(key), ...withoutEndings(key, OTHER_PLURALS)];
  // "Booked" wants the verb "book", which is filed as "book-".
  const isTense = /(?:ed|ing)$/.test(key);
  for (const candidate of [
    key,
    ...bases.flatMap((base) => (isTense ? [`${base}-`, base] : base)),
  ]) {
    const clue = lookUp(shard.LINES, candidate);
    if (clue && !givesAway(word, clue)) return clue;
  }
  return null;
}

function lookUp(lines: string, key: string): string | undefined {
  const head = `\n${key}:`;
  const at = lines.indexOf(head);
  return at < 0 ? undefined : lines.slice(at + head.length, lines.indexOf("\n", at + 1));
}
