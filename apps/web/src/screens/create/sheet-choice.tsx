import type { GamePuzzle } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { printable } from "@wordtangle/io";
import { type Batch, languageOf, weeksOf } from "@wordtangle/io/internal/library";
import { testsToPrint } from "@wordtangle/io/internal/make";
import { type ListedWord, spellWordsOf } from "@wordtangle/io/library";
import type { SheetOptions } from "@wordtangle/io/pages";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { editing } from "./open-lists.ts";
import { Picker } from "./picker.tsx";

/** What is printed. A dictation is the test without its clues. */
export type Sheet = NonNullable<SheetOptions["as"]> | "dictation";

const hasBoards = ({ puzzles }: Batch): boolean => !puzzles.every(isTest);

/** Only an author's own clues count, since a test never asks with a suggested one. */
const hasClues = ({ covers }: Batch): boolean =>
  spellWordsOf(editing().list.get()).words.some((word) => word.clue && covers(word));

/** Whether a sheet is of the games themselves, and not of their words' spelling. */
export const isPuzzleSheet = (sheet: Sheet): boolean => sheet === "puzzle" || sheet === "scramble";

/** The sheet that is offered first. */
export function usualSheet(batch: Batch): Sheet {
  if (hasBoards(batch)) return "puzzle";
  return hasClues(batch) ? "test" : "dictation";
}

/** A spelling sheet is made from the list, to keep its order and the words that no grid takes. */
export function toPrint(batch: Batch, sheet: Sheet): readonly GamePuzzle[] {
  if (isPuzzleSheet(sheet)) return batch.puzzles;
  const list = editing().list.get();
  const isByWeek = weeksOf(list).length > 0;
  const titleOf = ({ group }: ListedWord): string => printable((isByWeek && group) || batch.title);
  const words = spellWordsOf(list).words.filter(batch.covers);
  return testsToPrint(words, titleOf, languageOf(list)).puzzles;
}

/** Asks which sheet to print. */
export function SheetChoice(props: {
  batch: Batch;
  value: Sheet;
  onChange: (sheet: Sheet) => void;
}): JSX.Element {
  const sheets: [Sheet, string][] = [
    ["puzzle", t("The puzzle")],
    ["scramble", t("Scrambled words")],
    ["look-cover", t("Look, Cover, Write, Check")],
    ["test", t("Test with clues")],
    ["dictation", t("Test to read out")],
  ];
  const offered = sheets.filter(([sheet]) =>
    isPuzzleSheet(sheet) ? hasBoards(props.batch) : sheet !== "test" || hasClues(props.batch),
  );
  return (
    <Picker
      label={t("Sheet|to print")}
      options={offered}
      value={props.value}
      onChange={props.onChange}
    />
  );
}
