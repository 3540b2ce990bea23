import type { Difficulty } from "@wordtangle/core";
import { baseForms } from "../../../src/words/inflections.ts";
import { labelled, scowl } from "./sources.ts";
import { type Sense, totalCount, type WordNet } from "./wordnet.ts";

const REAL_LEVEL = 60;
const ANSWER_LEVEL = 35;
// SCOWL's level 35 holds both "meadow" and "abjure"; use in WordNet's corpus tells them apart.
const FAMILIAR_COUNT = 3;

/** Whether a word is in a list, or is an inflection of a word that is. */
export function isListed(word: string, list: ReadonlySet<string>): boolean {
  return list.has(word) || baseForms(word).some((base) => list.has(base));
}

/** Words to recognise as real. */
export function collectRealWords(barred: ReadonlySet<string>): Set<string> {
  const innocent = labelled("not-rude");
  const words = [...scowl(REAL_LEVEL).keys()].filter((word) => /[aeiouy]/.test(word));
  return new Set(words.filter((word) => innocent.has(word) || !isListed(word, barred)));
}

/** Words to set as answers, in three tiers of familiarity. */
export function collectAnswers(
  wordNet: WordNet,
  real: ReadonlySet<string>,
): Record<Difficulty, string[]> {
  const barred = new Set(
    ["adult", "unsuitable", "not-answers"].flatMap((name) => [...labelled(name)]),
  );
  const everyday = labelled("everyday");
  const tiers: Record<Difficulty, string[]> = { easy: [], medium: [], hard: [] };
  for (const [word, level] of scowl(REAL_LEVEL, ["english"])) {
    if (word.length < 3 || !real.has(word) || barred.has(word)) continue;
    const senses = wordNet.get(word);
    const isPlain = senses !== undefined && level <= ANSWER_LEVEL && !isDull(word, senses, real);
    const tier = isPlain ? tierByUse(level, totalCount(senses)) : undefined;
    if (tier !== "easy" && everyday.has(word)) tiers[tierByLength(word)].push(word);
    else if (tier) tiers[tier].push(word);
  }
  return tiers;
}

function tierByUse(level: number, count: number): Difficulty | undefined {
  if (level === 10 && count > 0) return "easy";
  if (level <= 20) return count >= FAMILIAR_COUNT ? "medium" : "hard";
  return count >= FAMILIAR_COUNT ? "hard" : undefined;
}

/** Among everyday words, the short ones are those that a child learns to spell first. */
function tierByLength(word: string): Difficulty {
  if (word.length <= 5) return "easy";
  return word.length <= 7 ? "medium" : "hard";
}

/** Inflections, and adverbs that only add "ly" to an adjective. */
function isDull(word: string, senses: readonly Sense[], real: ReadonlySet<string>): boolean {
  if (word.endsWith("ly")) return senses.every((sense) => sense.part === "adv");
  return baseForms(word).some((base) => real.has(base));
}
