import { wordsOf } from "../words/gives-away.ts";
import { baseForms } from "../words/inflections.ts";
import { type Bank, isGeneral } from "./bank.ts";
import type { ClueSense } from "./sense.ts";

// All in votes. Each word of a list has one, which it shares among the topics of its senses.
const NEAR_TOPIC_SHARE = 0.4;
// Every list holds some general words, so they say less about its subject.
const GENERAL_SHARE = 0.4;
const TITLE_VOTES = { least: 3, perWord: 0.4 };
const USUAL_SENSE_VOTES = { least: 0.75, perWord: 0.08 };

/** Orders the senses of one of a list's words, which come usual sense first, by how they fit. */
type Ranker = (senses: readonly ClueSense[]) => ClueSense[];

function votesOf(senses: readonly ClueSense[]): Map<string, number> {
  // WordNet's topics are estimates, so they choose among its senses but cast no votes.
  const topics = new Set(senses.flatMap(({ source, topic }) => (source === "bank" ? topic! : [])));
  return new Map(
    [...topics].map((topic) => [topic, (isGeneral(topic) ? GENERAL_SHARE : 1) / topics.size]),
  );
}

/** Counts a list's topics once, from its title and from the senses of each of its words. */
export function rankerFor(bank: Bank, list: readonly ClueSense[][], title = ""): Ranker {
  const scaled = ({ least, perWord }: typeof TITLE_VOTES): number =>
    Math.max(least, perWord * list.length);
  const votes = new Map<string, number>();
  const add = (topic: string, count: number) => votes.set(topic, (votes.get(topic) ?? 0) + count);
  for (const senses of list) {
    for (const [topic, count] of votesOf(senses)) add(topic, count);
  }
  const titleWords = new Set(wordsOf(title).flatMap((word) => [word, ...baseForms(word)]));
  for (const { name, about } of bank.topics) {
    if (about.some((word) => titleWords.has(word))) add(name, scaled(TITLE_VOTES));
  }
  const neighbours = new Map(bank.topics.map(({ name, near }) => [name, near]));

  return (senses) => {
    const own = votesOf(senses);
    const fromOthers = (topic: string): number => (votes.get(topic) ?? 0) - (own.get(topic) ?? 0);
    const support = (topic: string): number =>
      neighbours
        .get(topic)!
        .reduce((sum, near) => sum + NEAR_TOPIC_SHARE * fromOthers(near), fromOthers(topic));
    return senses
      .map((sense, at) => ({
        sense,
        fit: (sense.topic ? support(sense.topic) : 0) + (at === 0 ? scaled(USUAL_SENSE_VOTES) : 0),
      }))
      .sort((a, b) => b.fit - a.fit)
      .map(({ sense }) => sense);
  };
}
