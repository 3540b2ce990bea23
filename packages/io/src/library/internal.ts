export { arrange, flawsOf } from "./arranging.ts";
export { type Batch, batchOf, isIn, type Showing, showingOf, weeksOf } from "./batch.ts";
export { CLASS_LIMITS, type HandingIn, type SavedClass, type SettledName } from "./class-facts.ts";
export { isDrawable, withDrawing } from "./drawings.ts";
export { layoutInForce } from "./layout-in-force.ts";
export {
  clueOf,
  groupsOf,
  hasGroup,
  isSuggested,
  languageOf,
  withClue,
  withGroupTitle,
  withHiddenWord,
  withKind,
  withLayout,
  withPastedRows,
  withSuggestionsAccepted,
  withWord,
  withYoungReaders,
} from "./list-edits.ts";
export { wantsPicture, withPictures } from "./list-pictures.ts";
export { type Obstacle, obstacleIn, puzzlesOf, withFormsOf } from "./list-puzzles.ts";
export { type MadeParts, makeFromRows } from "./make-from-rows.ts";
export { erasedError } from "./open-list.ts";
export { openSource, readPastedRows } from "./open-source.ts";
export {
  changedChoices,
  doubtsOf,
  isQuestion,
  withAnswersIn,
  withCluesIn,
} from "./reading-choices.ts";
export { readRow, spellingOf, warningsOf } from "./row-reading.ts";
export { matchingLists, matchingRows } from "./search.ts";
export { isSpellingList, refusalsOf } from "./spell-words.ts";
export { type ListPart, practiceListOfSaved } from "./to-practise.ts";
