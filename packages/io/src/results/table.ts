import {
  countFound,
  type GameSet,
  message,
  pupilKey,
  requireArgument,
  type SetWord,
  setWords,
  type WordOutcome,
} from "@wordtangle/core";
import { countedAttempt, settledOutcomes } from "@wordtangle/core/internal";
import {
  findResults,
  type HandedIn,
  type ResultProblem,
  wordsReached,
} from "../sets/result-code.ts";
import { setId } from "../sets/set-document.ts";

/** The result that counts for one name. */
export interface PupilRow {
  readonly name: string;
  /** Words found, with or without a hint. */
  readonly found: number;
  readonly of: number;
  readonly finished: boolean;
  /** How many separate attempts came under this name: retries, or two pupils who share it. */
  readonly attempts: number;
  /** The code that counts. */
  readonly code: string;
  readonly words: readonly {
    readonly answer: string;
    readonly text?: string;
    readonly outcome: WordOutcome;
  }[];
  /** Where there were several attempts, those that do not count, in the order that they were begun. */
  readonly others?: readonly PupilRow[];
}

/** A word, and how many pupils had each outcome on it. `found` leaves out the `hinted`. */
export interface WordColumn extends SetWord {
  readonly found: number;
  readonly hinted: number;
  readonly missed: number;
  readonly notReached: number;
}

/** A class's results: pupils by name, and words in the order of the set. */
export interface ResultTable {
  readonly pupils: readonly PupilRow[];
  readonly words: readonly WordColumn[];
  /** Codes that are damaged or of another set. */
  readonly problems: readonly ResultProblem[];
}

/**
 * Tabulates the result codes in any text. Each name counts once: with the attempt begun first, unless
 * a later one reached more words and found none whose answer the first had shown.
 */
export function tabulateResults(set: GameSet, text: string): ResultTable {
  const words = setWords(set);
  const id = setId(set);
  const { results, problems } = findResults(text);
  const byPupil = new Map<string, HandedIn[]>();
  for (const result of results) {
    if (result.setId !== id || result.outcomes.length !== words.length) {
      problems.push(foreign(result));
      continue;
    }
    const key = pupilKey(result.name);
    if (!byPupil.has(key)) byPupil.set(key, []);
    byPupil.get(key)!.push({ ...result, outcomes: settledOutcomes(set, result) });
  }
  // One language's order, so that every device lists the class alike.
  const { compare } = new Intl.Collator("en", { numeric: true });
  const pupils = [...byPupil.values()]
    .map((handedIn) => rowOf(handedIn, words))
    .sort((a, b) => compare(a.name, b.name));
  return {
    pupils,
    words: words.map((word, at) => columnOf(word, at, pupils)),
    problems: problems.sort((a, b) => a.line - b.line),
  };
}

function foreign({ name, line, code }: HandedIn): ResultProblem {
  const why = message("result.foreign", { name }, `The result of "${name}" is for another set.`);
  return { ...why, line, text: code };
}

function rowOf(handedIn: HandedIn[], words: readonly SetWord[]): PupilRow {
  // An attempt's later code takes the place of one that was handed in on the way.
  const attempts = new Map<number, HandedIn>();
  for (const each of handedIn.sort(byPrecedence)) {
    if (!attempts.has(each.startedAt)) attempts.set(each.startedAt, each);
  }
  const begun = [...attempts.values()].sort((a, b) => a.startedAt - b.startedAt);
  const counted = countedAttempt(begun);
  const others = begun.filter((each) => each !== counted);
  const { name, finished, code, outcomes } = counted;
  return {
    name,
    found: countFound(outcomes),
    of: words.length,
    finished,
    attempts: attempts.size,
    code,
    words: words.map(({ answer, text }, at) => ({ answer, text, outcome: outcomes[at]! })),
    ...(others.length > 0 && { others: others.map((other) => rowOf([other], words)) }),
  };
}

/** The code itself comes last, so that the order of pasting never matters. */
function byPrecedence(a: HandedIn, b: HandedIn): number {
  return (
    wordsReached(b.outcomes) - wordsReached(a.outcomes) ||
    +b.finished - +a.finished ||
    (a.code < b.code ? -1 : 1)
  );
}

function columnOf(word: SetWord, at: number, pupils: readonly PupilRow[]): WordColumn {
  const count = (outcome: WordOutcome): number =>
    pupils.filter(({ words }) => words[at]!.outcome === outcome).length;
  return {
    ...word,
    found: count("found"),
    hinted: count("hinted"),
    missed: count("missed"),
    notReached: count("not-reached"),
  };
}

/** The words that anyone missed or needed a hint for: most missed first, and then most hinted. */
export function hardestWords(table: ResultTable): WordColumn[] {
  requireTable(table);
  return table.words
    .filter(({ missed, hinted }) => missed + hinted > 0)
    .sort((a, b) => b.missed - a.missed || b.hinted - a.hinted);
}

/** The words that anyone missed, the hardest first and each once, as entries for `makeSet`. */
export function missedEntries(table: ResultTable): {
  word: string;
  clue: string;
  lengths?: readonly number[];
  written?: string;
  text: string;
  line: number;
}[] {
  const seen = new Set<string>();
  return hardestWords(table)
    .filter(({ missed, answer }) => missed > 0 && !seen.has(answer) && seen.add(answer))
    .map(({ answer: word, text, clue, lengths, written }, at) => ({
      ...{ line: at + 1, text, word, clue },
      ...(lengths && { lengths }),
      ...(written && { written }),
    }));
}

/** For callers that the types do not check. */
export function requireTable(table: ResultTable): void {
  requireArgument(table?.pupils && table.words, "table", "tabulateResults(set, text)");
}
