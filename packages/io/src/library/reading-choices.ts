import type { Message } from "@wordtangle/core";
import type { ListReading, ReadingChoices, SavedList } from "./saved-list.ts";

/** After a change to one of these, the columns may no longer be the same ones. */
const RESHAPING = ["separator", "entrySeparator", "sheet", "alternateLines"];

/** An author's choices with a change. Where the columns may shift, they are guessed afresh. */
export function changedChoices(choices: ReadingChoices, change: ReadingChoices): ReadingChoices {
  const { answerColumn, clueColumn, groupColumn, partOfSpeechColumn, ...form } = choices;
  return { ...(RESHAPING.some((choice) => choice in change) ? form : choices), ...change };
}

/** The choices that take the answers from a column. Taking the clues' column swaps the two. */
export function withAnswersIn(
  column: number | "all",
  { answerColumn, clueColumn }: ListReading,
): ReadingChoices {
  const clues = column === clueColumn ? answerColumn : clueColumn;
  return { answerColumn: column, clueColumn: column === "all" ? undefined : (clues ?? undefined) };
}

/** The same for the clues, where 0 is none. */
export function withCluesIn(
  column: number,
  { answerColumn, clueColumn }: ListReading,
): ReadingChoices {
  const answers = column === answerColumn ? clueColumn : answerColumn;
  return { answerColumn: answers ?? undefined, clueColumn: column || "none" };
}

/**
 * Whether a doubt is put to the author as a question. One about columns is not while several sheets
 * are read, since only the first sheet's columns could be shown.
 */
export function isQuestion({ code }: Message, { sheets, choices }: ListReading): boolean {
  return (
    code === "encoding-unsure" ||
    (code === "columns-unsure" && (sheets.length < 2 || !!choices.sheet))
  );
}

/** The reader's doubts about a whole list, less those that are settled or are put as a question. */
export function doubtsOf({ reading, layout }: SavedList): ListReading["warnings"] {
  return reading!.warnings.filter(
    (doubt) =>
      !isQuestion(doubt, reading!) && (doubt.code !== "language-unsure" || !layout.language),
  );
}
