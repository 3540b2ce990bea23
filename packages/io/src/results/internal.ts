export {
  countPupils,
  idOfSetCode,
  keepHandedOut,
  setInCode,
  setToShow,
} from "./handed-out-sets.ts";
export { type Filed, type FiledSet, ResultsInbox } from "./inbox.ts";
export { gameLike, listLike } from "./list-like.ts";
export { type TableRow, tableRows } from "./rows.ts";
export { type MisspeltWord, misspeltWords } from "./whiteboard.ts";
