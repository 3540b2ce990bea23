import {
  countMarks,
  type GameSet,
  message,
  pupilKey,
  requireArgument,
  type SetWord,
  setWords,
  type WordOutcome,
} from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { type CodedResult, readResult } from "../sets/result-bytes.ts";
import { findResults, type HandedIn, type ResultProblem } from "../sets/result-code.ts";
import { groupBy } from "../text/group-by.ts";
import { type Assignment, codesOf } from "./assignments.ts";
import { type Attempt, attemptReader, countedOf } from "./attempts.ts";
import { type CountedSpelling, commonestOf } from "./commonest.ts";

/** What became of one word for one pupil. */
export interface PupilWord {
  readonly answer: string;
  /** The answer as it is written. */
  readonly text?: string;
  readonly outcome: WordOutcome;
  /** In a test, the first attempt if it was wrong. One that was cut to fit its code ends in "…". */
  readonly wrote?: string;
}

/** The result that counts for one name. */
export interface PupilRow {
  readonly name: string;
  /** Words found, with or without a hint. */
  readonly found: number;
  /** Words that were right with no hint, which is the score. */
  readonly unaided?: number;
  /** Words that were right after a hint. */
  readonly hinted?: number;
  readonly of: number;
  readonly finished: boolean;
  /** How many separate attempts came under this name: retries, or two pupils who share it. */
  readonly attempts: number;
  /** The code that counts. */
  readonly code: string;
  readonly words: readonly PupilWord[];
  /** Where there were several attempts, those that do not count, in the order that they were begun. */
  readonly others?: readonly PupilRow[];
}

/** A word, and how many pupils had each outcome on it. `found` leaves out the `hinted`. */
export interface WordColumn extends SetWord {
  readonly found: number;
  readonly hinted: number;
  readonly missed: number;
  readonly notReached: number;
  /** In a test, what pupils wrote for it, the commonest first. Left out if there is nothing. */
  readonly misspellings?: readonly CountedSpelling[];
}

/** A class's results: pupils by name, and words in the order of the set. */
export interface ResultTable {
  /** Whether the words were written from memory, found in games, or some of each. */
  readonly marksFrom?: "test" | "games" | "both";
  readonly pupils: readonly PupilRow[];
  readonly words: readonly WordColumn[];
  /** Codes that are damaged or of another set. */
  readonly problems: readonly ResultProblem[];
}

/**
 * Tabulates the result codes in any text. Each name counts once: with the attempt begun first, unless
 * a later one reached more words and found none whose answer the first had shown. `earlier` are the
 * sets that went out before a clue was corrected, whose results count too.
 */
export function tabulateResults(
  set: GameSet,
  text: string,
  { earlier = [] }: { readonly earlier?: readonly GameSet[] } = {},
): ResultTable {
  return tabulate(set, earlier, text);
}

function tabulate(
  set: GameSet,
  earlier: readonly GameSet[],
  text: string,
  pupilsByCode?: ReadonlyMap<string, string>,
): ResultTable {
  const words = setWords(set);
  const readAttempt = attemptReader([set, ...earlier]);
  const { results, problems, practice = [] } = findResults(text);
  problems.push(...practice.map(foreign));
  const attempts: Attempt[] = [];
  for (const result of results) {
    const attempt = readAttempt(readResult(result.code) as CodedResult);
    if (attempt)
      attempts.push({ ...attempt, name: pupilsByCode?.get(result.code) ?? attempt.name });
    else problems.push(foreign(result));
  }
  // One language's order, so that every device lists the class alike.
  const { compare } = new Intl.Collator("en", { numeric: true });
  const pupils = [...groupBy(attempts, ({ name }) => pupilKey(name)).values()]
    .map((handedIn) => rowOf(handedIn, words))
    .sort((a, b) => compare(a.name, b.name));
  return {
    marksFrom: set.games.every(isTest) ? "test" : set.games.some(isTest) ? "both" : "games",
    pupils,
    words: words.map((word, at) => columnOf(word, at, pupils, set.games[word.game]!.language)),
    problems: problems.sort((a, b) => a.line - b.line),
  };
}

/** The problem with a result of some other set. */
export function foreign({
  name,
  line,
  code,
}: Pick<HandedIn, "name" | "line" | "code">): ResultProblem {
  const why = message("result.foreign", { name }, `The result of "${name}" is for another set.`);
  return { ...why, line, text: code };
}

function rowOf(handedIn: Attempt[], words: readonly SetWord[]): PupilRow {
  const { counted, others } = countedOf(handedIn);
  const { name, finished, code, outcomes, wrote } = counted;
  return {
    name,
    ...countMarks(outcomes),
    finished,
    attempts: others.length + 1,
    code,
    words: words.map(({ answer, text }, at) => ({
      answer,
      text,
      outcome: outcomes[at]!,
      ...(wrote[at] && { wrote: wrote[at] }),
    })),
    ...(others.length > 0 && { others: others.map((other) => rowOf([other], words)) }),
  };
}

function columnOf(
  word: SetWord,
  at: number,
  pupils: readonly PupilRow[],
  language?: string,
): WordColumn {
  const count = (outcome: WordOutcome): number =>
    pupils.filter(({ words }) => words[at]!.outcome === outcome).length;
  const attempts = pupils.flatMap(({ words }) => words[at]!.wrote ?? []);
  const misspellings = commonestOf(attempts, language);
  return {
    ...word,
    found: count("found"),
    hinted: count("hinted"),
    missed: count("missed"),
    notReached: count("not-reached"),
    ...(misspellings.length > 0 && { misspellings }),
  };
}

/** The words that anyone missed or needed a hint for: most missed first, and then most hinted. */
export function hardestWords(table: ResultTable): WordColumn[] {
  requireTable(table);
  return table.words
    .filter(({ missed, hinted }) => missed + hinted > 0)
    .sort((a, b) => b.missed - a.missed || b.hinted - a.hinted);
}

/** The `hardestWords`, each once, as entries for `makeSet`: the words to practise again. */
export function missedEntries(table: ResultTable): {
  word: string;
  clue: string;
  lengths?: readonly number[];
  written?: string;
  text: string;
  line: number;
}[] {
  return entriesOf(hardestWords(table), table);
}

function entriesOf(words: WordColumn[], table: ResultTable): ReturnType<typeof missedEntries> {
  const seen = new Set<string>();
  // A word that was also asked for the other way round comes back as it was first asked.
  const asFirstAsked = (word: WordColumn): WordColumn =>
    table.words.find(
      ({ game, text, clue }) => game < word.game && text === word.clue && clue === word.text,
    ) ?? word;
  return words
    .map(asFirstAsked)
    .filter(({ text }) => !seen.has(text) && seen.add(text))
    .map(({ answer: word, text, clue, lengths, written }, at) => ({
      line: at + 1,
      text,
      word,
      clue,
      ...(lengths && { lengths }),
      ...(written && { written }),
    }));
}

/**
 * The `missedEntries` that a quarter of the class missed or needed a hint for, or all if there are
 * none. In a class of thirty, every word is missed by someone.
 */
export function wordsToReteach(table: ResultTable): ReturnType<typeof missedEntries> {
  const words = hardestWords(table);
  const hard = words.filter(({ missed, hinted }) => missed + hinted >= table.pupils.length / 4);
  return entriesOf(hard.length > 0 ? hard : words, table);
}

/** For callers that the types do not check. */
export function requireTable(table: ResultTable): void {
  requireArgument(table?.pupils && table.words, "table", "tabulateResults(set, text)");
}

/**
 * The table of an assignment. `set` is its latest, perhaps with written forms that it lacked. With
 * a class's `pupilsByCode`, the rows are the register's, whatever names were typed.
 */
export function tableOf(
  assignment: Assignment,
  set: GameSet = assignment.sets[0]!,
  pupilsByCode?: ReadonlyMap<string, string>,
): ResultTable {
  return tabulate(set, assignment.sets.slice(1), codesOf(assignment).join("\n"), pupilsByCode);
}
