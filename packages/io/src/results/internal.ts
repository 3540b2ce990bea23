export { type Assignment, assignmentOf, assignmentsOf } from "./assignments.ts";
export {
  type ClassBook,
  type Doubt,
  missingFrom,
  ownWork,
  pupilToken,
  readClassBook,
} from "./class-book.ts";
export {
  assign,
  assignEarlier,
  claimFiled,
  eraseClass,
  saveClass,
  settle,
  unassign,
  withHandingIn,
} from "./class-changes.ts";
export {
  countPupils,
  idOfSetCode,
  keepHandedOut,
  setInCode,
  setToShow,
} from "./handed-out-sets.ts";
export { type Filed, type FiledSet, ResultsInbox } from "./inbox.ts";
export { listLike, optionsLike } from "./list-like.ts";
export { columnTitles, everyoneIn } from "./markbook.ts";
export { namesToTap } from "./names.ts";
export { PracticeInbox } from "./practice-inbox.ts";
export { averageOf, wordsToLearn } from "./pupil-words.ts";
export { registerText } from "./register.ts";
export { type TableRow, tableRows } from "./rows.ts";
export { RESULT_FILE_BYTES } from "./spreadsheet.ts";
export { tableOf, wordsToReteach } from "./table.ts";
export { type MisspeltWord, misspeltWords } from "./whiteboard.ts";
