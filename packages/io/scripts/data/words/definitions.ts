import type { Bank } from "../../../src/clues/bank.ts";
import type { ClueSense } from "../../../src/clues/sense.ts";
import { baseForms } from "../../../src/words/inflections.ts";
import { clueFromGloss } from "./gloss.ts";
import { isListed } from "./lists.ts";
import { labelled, scowl } from "./sources.ts";
import { topicGuesser } from "./topics.ts";
import { type Sense, type Synset, synsetReader, totalCount, type WordNet } from "./wordnet.ts";

// Beyond these, a sense is too rare for an author to have meant it.
const SENSES_TRIED = 4;
const SENSES_KEPT = 5;
// Word lists hold more nouns than running text does.
const NOUN_WEIGHT = 3;
const USUAL_LEVEL = 60;
const RARE_LEVEL = 70;
// WordNet's adverbs, and its nouns of animals, artefacts, food, people, plants and ailments.
const CATALOGUE_TOPICS = new Set([2, 5, 6, 13, 18, 20, 26]);
// WordNet's nouns of the body, cognition, nature, phenomena, processes, quantity, shape, substance.
const SCHOOL_TOPICS = new Set([8, 9, 17, 19, 22, 23, 25, 27]);
const PEOPLE = 18;
// Animals, food and plants, whose names are often borrowed to mock people.
const BORROWED_TOPICS = new Set([5, 13, 20]);
const PART_NAMES = { noun: "noun", verb: "verb", adj: "adjective", adv: "adverb" } as const;
const PART_ORDER = ["noun", "adj", "verb", "adv"];
const FAMILIAR_LEVEL = 50;
// Such a gloss describes the word and not its meaning, and the word is seldom polite.
const LABELS_THE_WORD =
  /\bslang (?:for|terms?)\b|\b(?:offensive|derogatory|disparaging|vulgar|pejorative) (?:term|name|word)/;

const BELITTLES =
  /\b(?:stupid|ugly|fat|obese|unattractive|worthless|contemptible|despicable|insane|crazy|retarded|deformed|crippled|effeminate|inferior|savage|uncivilized|subnormal)\b/;

/**
 * Senses by key: a word, or a phrase without its spaces. After the commonest sense come those that
 * a list could single out, by their part of speech or their topic.
 */
export function collectDefinitions(
  wordNet: WordNet,
  offensive: ReadonlySet<string>,
  bank: Bank,
): Map<string, ClueSense[]> {
  const levels = scowl(RARE_LEVEL);
  const isWithin = (word: string, level: number) => (levels.get(word) ?? Infinity) <= level;
  const british = scowl(USUAL_LEVEL, ["british"]);
  const american = scowl(USUAL_LEVEL, ["american"]);
  const synsetOf = synsetReader();
  const isClean = cleanTest(new Set([...offensive, ...labelled("adult")]));

  const topicOf = topicGuesser(bank);
  const isFamiliar = (word: string) =>
    [word, ...baseForms(word)].some((form) => form.length < 3 || isWithin(form, FAMILIAR_LEVEL));

  function cluesFor(lemma: string, senses: Sense[]): ClueSense[] {
    const all = senses
      .map((sense) => ({ sense, synset: synsetOf(sense) }))
      .sort((a, b) => Number(a.synset.hasUsageNote) - Number(b.synset.hasUsageNote));
    // A name, such as Ionic, counts only when the word has no ordinary sense.
    const ordinary = all.filter(({ synset }) => synset.words.includes(lemma));
    const tried = new Map<string, number>();
    const kept: ClueSense[] = [];
    for (const { sense, synset } of ordinary.length > 0 ? ordinary : all) {
      tried.set(sense.part, (tried.get(sense.part) ?? 0) + 1);
      if (tried.get(sense.part)! > SENSES_TRIED || LABELS_THE_WORD.test(synset.gloss)) continue;
      if (kept.length > 0 && synset.hasUsageNote) break;
      const partOfSpeech = PART_NAMES[sense.part];
      const topic = topicOf(sense, synset);
      const alike = kept.filter((other) => other.partOfSpeech === partOfSpeech);
      if (alike.length > 0 && (!topic || alike.some((other) => other.topic === topic))) continue;
      const synonyms = synset.words.filter((word) => isWithin(word, FAMILIAR_LEVEL));
      const clue = clueFromGloss(lemma, synset.gloss, synonyms, isFamiliar);
      if (!clue || !isClean(clue) || (sense.topic === PEOPLE && BELITTLES.test(clue))) continue;
      if (alike.length > 0 && kept.length >= SENSES_KEPT) continue;
      kept.push({ clue, partOfSpeech, ...(topic && { topic }), source: "wordnet" });
    }
    return kept;
  }

  // WordNet's corpus is American, so it ranks the senses of "color" but not those of "colour".
  function americanSenses(lemma: string, senses: Sense[]): Sense[] {
    const synonyms = senses.flatMap((sense) => synsetOf(sense).words);
    const twin = synonyms.find((word) => american.has(word) && word.startsWith(lemma.slice(0, 2)));
    return wordNet.get(twin ?? lemma)!;
  }

  const clues = new Map<string, ClueSense[]>();
  for (const [lemma, all] of wordNet) {
    if (!isWanted(lemma, all, levels) || !isClean(lemma)) continue;
    const key = lemma.replaceAll(" ", "");
    if (key !== lemma && clues.has(key)) continue;
    const isBorrowed = all.some((sense) => BORROWED_TOPICS.has(sense.topic));
    const senses = byUse(british.has(lemma) ? americanSenses(lemma, all) : all).filter(
      // Famous people make poor clues, and slang for a person is usually an insult.
      (sense) =>
        sense.topic !== PEOPLE ||
        (isPlain(lemma, synsetOf(sense)) && !(isBorrowed && isNickname(sense, synsetOf(sense)))),
    );
    const kept = cluesFor(lemma, senses);
    if (kept.length > 0) clues.set(key, kept);
  }
  return clues;
}

/** SCOWL's words, and such names, terms and phrases as a school list might hold. */
function isWanted(lemma: string, senses: Sense[], levels: Map<string, number>): boolean {
  if (lemma.length < 2) return false;
  const level = levels.get(lemma) ?? Infinity;
  if (level <= USUAL_LEVEL || totalCount(senses) > 0) return true;
  if (level <= RARE_LEVEL) return senses.some((sense) => !CATALOGUE_TOPICS.has(sense.topic));
  const isTerm = senses.some((sense) => SCHOOL_TOPICS.has(sense.topic));
  // SCOWL's lower-case words leave out abbreviations such as DNA.
  return isTerm && (lemma.length === 3 || lemma.split(" ").every((word) => levels.has(word)));
}

/** Senses, likeliest first: the part of speech that is used most, then WordNet's own order. */
function byUse(senses: Sense[]): Sense[] {
  const use = (part: string) => {
    const own = senses.filter((sense) => sense.part === part);
    // Where the corpus is silent, the number of senses decides.
    return totalCount(own) * (part === "noun" ? NOUN_WEIGHT : 1) + own.length / 100;
  };
  return PART_ORDER.toSorted((a, b) => use(b) - use(a)).flatMap((part) =>
    senses.filter((sense) => sense.part === part).sort((a, b) => a.rank - b.rank),
  );
}

/** Whether a sense of the word is neither a name nor slang. */
function isPlain(lemma: string, synset: Synset): boolean {
  return synset.words.includes(lemma) && !synset.hasUsageNote;
}

/** Whether a sense for a person is a likeness, as "whale" is, and not a calling like "weaver". */
function isNickname({ count, rank }: Sense, { gloss }: Synset): boolean {
  return count <= 1 && (rank > 1 || /\bperson\b/.test(gloss));
}

/** A test of whether a text avoids the barred words and their inflections. */
function cleanTest(barred: ReadonlySet<string>): (text: string) => boolean {
  const verdicts = new Map([...labelled("not-rude")].map((word) => [word, !barred.has(word)]));
  return (text) =>
    text
      .toLowerCase()
      .split(/[^a-z]+/)
      .every((word) => {
        if (!verdicts.has(word)) verdicts.set(word, !isListed(word, barred));
        return verdicts.get(word);
      });
}
