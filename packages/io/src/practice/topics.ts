import { refuse, SeededRandom, shuffled } from "@wordtangle/core";
import { wordKey } from "@wordtangle/core/internal";
import { isGeneral, loadBank, type Topic } from "../clues/bank.ts";
import type { VersionedList } from "../progress/practice-store/documents.ts";
import { groupBy } from "../text/group-by.ts";
import { quoted } from "../text/printable.ts";
import { practiceList } from "./practice-list.ts";

/** A ready-made list of English words with model-written clues. */
export interface PracticeTopic {
  /** What `topicList` takes, such as `sea-life`. */
  readonly name: string;
  /** In English, as its words are. */
  readonly title: string;
  readonly words: number;
}

async function loadTopics(): Promise<Topic[]> {
  return (await loadBank()).topics.filter(({ name }) => !isGeneral(name));
}

const titleOf = (name: string): string =>
  name[0]!.toUpperCase() + name.slice(1).replace("-", " ").replace("americas", "Americas");

/** Each clue with its words as alternatives: "budgie / parakeet". */
function wordsOf({ entries }: Topic): { text: string; clue: string }[] {
  return Array.from(
    groupBy(entries, ({ sense }) => sense.clue),
    ([clue, own]) => {
      return { text: own.map(({ word }) => word).join(" / "), clue };
    },
  );
}

/** The ready-made lists, in alphabetical order. The clue bank is fetched on first use. */
export async function practiceTopics(): Promise<PracticeTopic[]> {
  return (await loadTopics()).map((topic) => ({
    name: topic.name,
    title: titleOf(topic.name),
    words: new Set(wordsOf(topic).map(({ text }) => wordKey(text))).size,
  }));
}

/** One of `practiceTopics`, by its name. Throws an `InputError` if there is none such. */
export async function topicList(name: string): Promise<VersionedList> {
  const topics = await loadTopics();
  const topic = topics.find((each) => each.name === name.trim().toLowerCase().replace(" ", "-"));
  if (!topic) {
    const names = topics.map((each) => each.name);
    const english = `There is no topic ${quoted(name)}. The topics are ${names.join(", ")}.`;
    refuse("practice.no-such-topic", { topic: name, topics: names }, english);
  }
  // The bank is alphabetical, and six words that begin alike are dull and easily confused.
  const words = shuffled(wordsOf(topic), new SeededRandom(topic.name));
  return practiceList(words, {
    source: `topic ${topic.name}`,
    title: titleOf(topic.name),
    language: "en",
  });
}
