import { checkLanguage, InputError, type Message, message, splitLetters } from "@wordtangle/core";
import { writtenFor } from "@wordtangle/core/internal";
import { excerpt, quoted } from "../text/printable.ts";
import { type Spelling, type Spelt, spell, upperWord, withoutArticle } from "./answer.ts";
import { nameKey } from "./language/header-words.ts";
import { partOfSpeechIn } from "./language/part-of-speech.ts";
import type { ListEntry, PartOfSpeech, WordListOptions } from "./word-list.ts";

/** What bears on how one answer is spelled. */
export type EntryOptions = Pick<WordListOptions, "language" | "foldAccents" | "dropArticles">;

/** One row of a list, as a grid would have it. */
export interface EntryReading {
  /** Upper-case letters only. Empty when there is a fault. */
  readonly word: string;
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** What games show for the answer, where `word` loses a sign, a bracket, a capital or an accent. */
  readonly written?: string;
  readonly partOfSpeech?: PartOfSpeech;
  /** Why the answer cannot go in a grid. */
  readonly fault?: Message;
  /** What the author should look at. */
  readonly warnings: Message[];
}

/** Text that is longer than this makes no answer, so it is not looked at closely. */
const LONGEST = 200;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;
const ENDING = /^(?:|e?s|e?d|ing|.ing|.ed|e?n|e)$/;

/** Reads one answer and its clue as a list's row would be read, for a row that was edited. */
export function readEntry(
  { text, clue, suggested }: Pick<ListEntry, "text" | "clue" | "suggested">,
  options: EntryOptions = {},
): EntryReading {
  const written = text.normalize("NFC").trim();
  const spelling = spellAnswer(written, options);
  if ("fault" in spelling) return { word: "", fault: spelling.fault, warnings: [] };
  const tiles = tilesOf(spelling, languageFor(options.language, options));
  const entry = { text: written, clue, suggested, ...tiles };
  const partOfSpeech = partOfSpeechIn(written, clue);
  const warnings = warningsFor(entry, spelling, options);
  return { ...tiles, ...(partOfSpeech && { partOfSpeech }), warnings };
}

/** The words of an answer, as the options would have them. */
export function spellAnswer(text: string, options: EntryOptions): Spelling {
  return spell(options.dropArticles ? withoutArticle(text) : text, options.foldAccents);
}

/** The language whose rules the tiles follow. Throws for a tag that is not one. */
export function languageFor(tag: string | undefined, options: EntryOptions): string | undefined {
  const fault = checkLanguage(tag);
  if (fault) throw new InputError(fault);
  // Folding leaves one I, which Turkish rules would split in two again.
  const isFoldedAway = options.foldAccents && upperWord("i", tag) !== "I";
  return tag === "und" || isFoldedAway ? undefined : tag;
}

/** The word in the grid, where a phrase breaks, and what the grid loses of how it is written. */
export function tilesOf(
  { words, text }: Spelt,
  language?: string,
): Pick<ListEntry, "word" | "lengths" | "written"> {
  const word = upperWord(words.join(""), language);
  if (word.length > LONGEST) return { word };
  const writing = writtenFor(text, word);
  if (words.length === 1) return { word, ...writing };
  // Letters can join across a break, so each word ends where the letters up to it do.
  const ends = words.map((_, at) =>
    countTiles(upperWord(words.slice(0, at + 1).join(""), language)),
  );
  const lengths = ends.map((end, at) => end - (ends[at - 1] ?? 0)).filter((length) => length > 0);
  return { word, ...(lengths.length > 1 && { lengths }), ...writing };
}

function countTiles(word: string): number {
  return /^[A-ZÀ-ž]*$/.test(word) ? word.length : splitLetters(word).length;
}

/** What is worth a second look in an entry. In a list that has no clues, none is missing. */
export function warningsFor(
  entry: Omit<ListEntry, "line">,
  { words, shortened }: Spelt,
  options: EntryOptions,
  expectsClue = true,
): Message[] {
  const { text, word, clue } = entry;
  const isEmpty = clue.trim() === "";
  const isTelling = !isEmpty && word.length <= LONGEST && containsAnswer(clue, words);
  const isFolded = options.foldAccents && /ñ/i.test(text);
  if (!(isEmpty && expectsClue) && !entry.suggested && !isTelling && !shortened && !isFolded)
    return [];
  const names = { text: excerpt(text), word: excerpt(word) };
  const warnings: Message[] = [];
  if (isEmpty) {
    if (expectsClue)
      warnings.push(message("clue-empty", { word: names.word }, `${names.word} has no clue.`));
  } else if (entry.suggested) {
    const english = `The clue for ${names.word} is a suggestion. Check it before you use it.`;
    warnings.push(message("clue-suggested", { word: names.word, clue }, english));
  } else if (isTelling) {
    const english = `The clue for ${names.word} contains its answer.`;
    warnings.push(message("clue-gives-answer", { word: names.word }, english));
  }
  if (shortened) {
    const english = `Part of ${quoted(text)} stays out of the grid, which has ${names.word}.`;
    warnings.push(message("answer-shortened", names, english));
  }
  if (isFolded) {
    const english = `Folding turns ${quoted(text)} into ${names.word}, which may be another word.`;
    warnings.push(message("enye-folded", names, english));
  }
  return warnings;
}

/** Whether a clue has the answer, with or without its article, and perhaps with an ending. */
function containsAnswer(clue: string, words: readonly string[]): boolean {
  const wordsOf = (text: string): string[] =>
    nameKey(text.slice(0, 1_000)).match(/[\p{L}\p{M}]+/gu) ?? [];
  const answer = wordsOf(withoutArticle(words.join(" "))).join("");
  const found = wordsOf(clue);
  if (UNSPACED.test(answer)) return found.join("").includes(answer);
  return found.some((_, from) => {
    let run = "";
    for (let at = from; at < found.length && run.length < answer.length; at++) run += found[at];
    if (!run.startsWith(answer)) return false;
    const ending = run.slice(answer.length);
    // Short words begin too many others: "car" and "card", "bed" and "bedding".
    return answer.length > 3
      ? ENDING.test(ending)
      : ending === "" || (answer.length > 2 && ending === "s");
  });
}
