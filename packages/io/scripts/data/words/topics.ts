import { type Bank, isGeneral } from "../../../src/clues/bank.ts";
import type { Sense, Synset } from "./wordnet.ts";

// The bank's topic for each of WordNet's lexicographer files that has one.
const BY_FILE: Readonly<Record<number, string>> = {
  5: "animals",
  8: "body",
  12: "feelings",
  13: "food",
  17: "geography",
  19: "physics",
  20: "plants",
  21: "money",
  23: "maths",
  25: "shapes",
  27: "chemistry",
  28: "calendar",
  43: "weather",
};
const FILE_VOTES = 2;
const SUBJECT_VOTES = 1.5;
const FEWEST_VOTES = 1.5;

/** Returns a function that estimates a sense's topic from WordNet's filing and its gloss. */
export function topicGuesser(bank: Bank): (sense: Sense, synset: Synset) => string | undefined {
  const subjects = bank.topics.filter(({ name }) => !isGeneral(name));
  const votesByWord = new Map<string, [topic: string, votes: number][]>();
  function votesOf(word: string): [string, number][] {
    const senses = bank.lookUp(word);
    // A word that is usually general, such as "make", says nothing about a subject.
    if (senses.some(({ topic }) => isGeneral(topic!))) return [];
    return [
      ...senses.map(({ topic }): [string, number] => [topic!, 1 / senses.length]),
      ...subjects
        .filter(({ about }) => about[0] === word)
        .map(({ name }): [string, number] => [name, SUBJECT_VOTES]),
    ];
  }
  return (sense, { gloss }) => {
    const filed = BY_FILE[sense.topic];
    const votes = new Map<string, number>(filed ? [[filed, FILE_VOTES]] : []);
    const definition = gloss.replace(/".*/, "").toLowerCase();
    for (const word of new Set(definition.match(/[a-z]{3,}/g))) {
      if (!votesByWord.has(word)) votesByWord.set(word, votesOf(word));
      for (const [topic, count] of votesByWord.get(word)!) {
        votes.set(topic, (votes.get(topic) ?? 0) + count);
      }
    }
    const [best] = [...votes].sort((a, b) => b[1] - a[1]);
    return best && best[1] >= FEWEST_VOTES ? best[0] : undefined;
  };
}
