import { type GameSet, type SetWord, setWords } from "@wordtangle/core";
import { answerTexts } from "@wordtangle/core/internal";
import { type CodedResult, readResult } from "../sets/result-bytes.ts";
import { attemptReader } from "./attempts.ts";
import type { ClassBook } from "./class-book.ts";
import type { MarkbookRow } from "./markbook.ts";

/** A word that a pupil has yet to get right unaided. */
interface WordToLearn {
  readonly text: string;
  readonly clue: string;
  /** How often it was missed or needed a hint. */
  readonly times: number;
  /** What they wrote for it in tests, each spelling once. */
  readonly wrote: readonly string[];
  /** The set that last asked for it. */
  readonly set: GameSet;
}

/** The words that a pupil has missed and not got right since: the most often missed first. */
export function wordsToLearn({ work }: ClassBook, pupil: MarkbookRow): WordToLearn[] {
  const words = new Map<string, Omit<WordToLearn, "text"> & { word: SetWord; isLearnt: boolean }>();
  for (const [column, mark] of pupil.sets.entries()) {
    if (!mark) continue;
    const { sets } = work[column]!;
    const set = sets[0]!;
    const { outcomes, wrote } = attemptReader(sets)(readResult(mark.code) as CodedResult)!;
    for (const [at, word] of setWords(set).entries()) {
      const { answer, clue } = word;
      if (outcomes[at] === "not-reached") continue;
      const [before, isLearnt] = [words.get(answer), outcomes[at] === "found"];
      // The latest comes last, and so first once the order is turned round.
      words.delete(answer);
      words.set(answer, {
        word,
        set,
        isLearnt,
        clue: clue || (before?.clue ?? ""),
        times: (before?.times ?? 0) + (isLearnt ? 0 : 1),
        wrote: [...new Set([...(before?.wrote ?? []), ...(wrote[at] ? [wrote[at]] : [])])],
      });
    }
  }
  const left = [...words.values()]
    .reverse()
    .filter(({ isLearnt }) => !isLearnt)
    .sort((a, b) => b.times - a.times);
  // Words from games and from tests are cased alike.
  const texts = answerTexts(
    left.map(({ word, set }) => ({ ...word, language: set.games[word.game]!.language })),
  );
  return left.map(({ clue, times, wrote, set }, at) => ({
    text: texts[at]!,
    clue,
    times,
    wrote,
    set,
  }));
}

/** The share of a pupil's words that were right unaided, from 0 to 1; `null` with no marks. */
export function averageOf({ sets }: MarkbookRow): number | null {
  const total = (field: "unaided" | "of"): number =>
    sets.reduce((sum, mark) => sum + (mark?.[field] ?? 0), 0);
  return total("of") > 0 ? total("unaided") / total("of") : null;
}
