import { givesAway, wordsOf } from "../../../src/words/gives-away.ts";

const LONGEST = 95;
const SHORTEST_CUT = 25;
// A cut at a worse kind of break must keep this many more characters to be chosen.
const BREAK_PENALTY = 15;
const BLANK = "___";
const FEWEST_WORDS_AROUND_BLANK = 6;
// Where a long definition can stop and still read as a whole, best first.
const BREAKS = [
  /,? (?:especially|usually|typically|often|such as|as in|e\.g\.|including|but|so that|used) /g,
  /,? (?:which|that|who|whose|where|when|while|having|characterized|consisting|resulting|caused) /g,
  /,? (?:with|without|by|for|from|in|and|during) /g,
];
const LOOSE_END =
  /(?:\b(?:a|an|and|any|are|as|at|be|been|but|by|can|for|from|in|is|it|not|of|on|or|so|such|that|the|then|to|which|with|especially|usually|\w+ed|\w+(?<!th)ing|\w+ly)|,)$/;

/** The definitions in a gloss, without examples, attributions or anything in brackets. */
function clausesOf(gloss: string): string[] {
  return gloss
    .replace(/[;:,]?\s*(?:e\.g\.,? )?".*/, "")
    .replace(/\s*\((?:[^()]|\([^()]*\))*\)/g, "")
    .replace(/`([^']*)'/g, "'$1'")
    .split(/[;:]| -- /)
    .map((clause) => clause.trim().replace(/[.,]$/, ""))
    .filter((clause) => clause !== "" && !/[()`]/.test(clause));
}

function shortened(clause: string): string | undefined {
  if (clause.length <= LONGEST) return clause;
  const cuts = BREAKS.flatMap((pattern, kind) =>
    Array.from(clause.matchAll(pattern), ({ index }) => ({
      text: clause.slice(0, index),
      merit: index - kind * BREAK_PENALTY,
    })),
  ).filter(
    ({ text }) => text.length >= SHORTEST_CUT && text.length <= LONGEST && !LOOSE_END.test(text),
  );
  return cuts.sort((a, b) => b.merit - a.merit)[0]?.text;
}

/** The clue with a word of the answer blanked, if enough is left to go on. */
function blanked(answer: string, clue: string): string | undefined {
  const parts = answer.split(" ");
  const words = clue.split(" ").map((word) => (parts.includes(word) ? BLANK : word));
  const blanks = words.filter((word) => word === BLANK).length;
  return blanks === 1 && words.length > FEWEST_WORDS_AROUND_BLANK ? words.join(" ") : undefined;
}

/** The clues that a sense offers, best first. */
function* candidates(
  answer: string,
  gloss: string,
  synonyms: string[],
): Generator<string | undefined> {
  const [first = "", second = ""] = clausesOf(gloss);
  const main = shortened(first);
  yield main;
  if (main) yield blanked(answer, main);
  // A second clause is often a remark that cannot stand alone.
  if (/^(?:an?|the|to|not) /.test(second)) yield shortened(second);
  // A synonym that starts the same way is usually another spelling.
  for (const word of synonyms) {
    if (word.slice(0, 2) !== answer.slice(0, 2)) yield `another way to say "${word}"`;
  }
}

/** A short, fair clue for the answer in one of its senses: in familiar words, if any is. */
export function clueFromGloss(
  answer: string,
  gloss: string,
  synonyms: string[],
  isFamiliar: (word: string) => boolean,
): string | undefined {
  let best: string | undefined;
  for (const clue of candidates(answer, gloss, synonyms)) {
    if (!clue || !/^[a-z][^|]*$/i.test(clue) || givesAway(answer, clue)) continue;
    // Names, such as Africa, are in no list of familiar words.
    const isPlain = wordsOf(clue.replace(/\b[A-Z]\w+/g, "")).every(isFamiliar);
    if (isPlain || !best) best = clue;
    if (isPlain) break;
  }
  return best && best[0]!.toUpperCase() + best.slice(1);
}
