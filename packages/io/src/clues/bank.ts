import { unpackText } from "./packed-text.ts";
import { type ClueSense, keyOf, type LookUp } from "./sense.ts";

/** One file of `data/clues`, whose README describes the format. */
export interface Topic {
  readonly name: string;
  /** Words that point to the topic when they are in a list's title. */
  readonly about: string[];
  /** Topics whose words often share a list with this one's. */
  readonly near: string[];
  readonly entries: { word: string; isUsual: boolean; sense: ClueSense }[];
}

/** The clue bank, ready to be searched. */
export interface Bank {
  readonly topics: readonly Topic[];
  readonly lookUp: LookUp;
}

const HEADING = /^\[(noun|verb|adjective|adverb|other)\]$/;
const SETTING = /^@(about|near) (.+)$/;
const ENTRY = /^([^:]+): (.+)$/;
const GENERAL_TOPIC = /^(?:everyday-|little-)/;

/** Reads one topic's file. It throws at a line that it cannot read, which fails the build. */
export function parseTopic(name: string, text: string): Topic {
  const topic: Topic = { name, about: [], near: [], entries: [] };
  let partOfSpeech: ClueSense["partOfSpeech"] | undefined;
  for (const [at, line] of text.split(/\r?\n/).entries()) {
    const [heading, setting, entry] = [HEADING, SETTING, ENTRY].map((form) => form.exec(line));
    if (line === "" || line.startsWith("#")) continue;
    if (heading) {
      partOfSpeech = heading[1] as ClueSense["partOfSpeech"];
    } else if (setting) {
      topic[setting[1] as "about" | "near"].push(...setting[2]!.split(" "));
    } else if (entry && partOfSpeech) {
      const sense: ClueSense = { clue: entry[2]!, partOfSpeech, topic: name, source: "bank" };
      for (const word of entry[1]!.split("/")) {
        topic.entries.push({ word: word.replace("*", ""), isUsual: word.startsWith("*"), sense });
      }
    } else {
      throw new Error(`${name}.txt, line ${at + 1}: expected "word: Clue" under a [heading].`);
    }
  }
  return topic;
}

/** Whether a topic holds words of no particular subject. */
export function isGeneral(topic: string): boolean {
  return GENERAL_TOPIC.test(topic);
}

/** Builds the bank from its files' texts, by topic name. */
export function bankOf(files: Readonly<Record<string, string>>): Bank {
  const topics = Object.entries(files).map(([name, text]) => parseTopic(name, text));
  const senses = new Map<string, ClueSense[]>();
  const precedence = ({ isUsual, sense }: Topic["entries"][number]): number =>
    isUsual ? 2 : Number(isGeneral(sense.topic!));
  const entries = topics.flatMap((topic) => topic.entries);
  for (const { word, sense } of entries.sort((a, b) => precedence(b) - precedence(a))) {
    const key = keyOf(word);
    senses.set(key, [...(senses.get(key) ?? []), sense]);
  }
  return { topics, lookUp: (key) => senses.get(key) ?? [] };
}

let loaded: Bank | undefined;

/** The bank, which is fetched on first use. */
export async function loadBank(): Promise<Bank> {
  const { PACKED } = await import("../generated/definitions/bank.ts");
  loaded ??= bankOf(JSON.parse(unpackText(PACKED)));
  return loaded;
}
