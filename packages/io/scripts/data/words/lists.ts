import type { Difficulty } from "@wordtangle/core";
import { baseForms } from "../../../src/words/inflections.ts";
import { labelled, scowl } from "./sources.ts";
import { totalCount, type WordNet } from "./wordnet.ts";

const REAL_LEVEL = 60;
const ANSWER_LEVEL = 35;
// SCOWL's level 35 holds both "meadow" and "abjure"; use in WordNet's corpus tells them apart.
const FAMILIAR_COUNT = 3;

/** Whether a word is in a list, or is an inflection of a word that is. */
export function isListed(word: string, list: ReadonlySet<string>): boolean {
  return list.has(word) || baseForms(word).some((base) => list.has(base));
}

/** Words to recognise as real. */
export function collectRealWords(rude: ReadonlySet<string>): Set<string> {
  const barred = new Set([...rude, ...labelled("not-real")]);
  const innocent = labelled("not-rude");
  const words = [...scowl(REAL_LEVEL).keys()].filter((word) => /[aeiouy]/.test(word));
  return new Set(words.filter((word) => innocent.has(word) || !isListed(word, barred)));
}

/** Words to set as answers, in three tiers of familiarity. */
export function collectAnswers(
  wordNet: WordNet,
  real: ReadonlySet<string>,
): Record<Difficulty, string[]> {
  const barred = new Set([...labelled("unsuitable"), ...labelled("not-answers")]);
  const everyday = labelled("everyday");
  const tiers: Record<Difficulty, string[]> = { easy: [], medium: [], hard: [] };
  for (const [word, level] of scowl(REAL_LEVEL, ["english"])) {
    if (word.length < 3 || !real.has(word) || barred.has(word)) continue;
    if (everyday.has(word)) {
      tiers.easy.push(word);
      continue;
    }
    const senses = wordNet.get(word);
    if (!senses || level > ANSWER_LEVEL || isDull(word, wordNet, real)) continue;
    const count = totalCount(senses);
    if (level === 10 && count > 0) tiers.easy.push(word);
    else if (level <= 20) tiers[count >= FAMILIAR_COUNT ? "medium" : "hard"].push(word);
    else if (count >= FAMILIAR_COUNT) tiers.hard.push(word);
  }
  return tiers;
}

/** Inflections, and adverbs that only add "ly" to an adjective. */
function isDull(word: string, wordNet: WordNet, real: ReadonlySet<string>): boolean {
  if (word.endsWith("ly")) return wordNet.get(word)!.every((sense) => sense.part === "adv");
  return baseForms(word).some((base) => real.has(base) && wordNet.has(base));
}
