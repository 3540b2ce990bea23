export { type Backup, isBackup, type Restored } from "./backup.ts";
export { type FirstDraft, listFromDraft } from "./draft-2.ts";
export type { HandedOut } from "./handed-out.ts";
export {
  isListId,
  Library,
  type LibraryOptions,
  type ListSummary,
  newListId,
} from "./library.ts";
export type { CopyReason } from "./list-format.ts";
export { gamesOfList } from "./make-from-rows.ts";
export type { LibraryMessages } from "./messages.ts";
export type { OpenList } from "./open-list.ts";
export { type ReadSource, readSource } from "./reading.ts";
export { withReading } from "./rereading.ts";
export {
  type RowChange,
  withRowChanged,
  withRowRemoved,
  withRowsAdded,
  withUnreadRow,
} from "./rows.ts";
export {
  freshSeed,
  LIBRARY_LIMITS,
  type ListDrawing,
  type ListGame,
  type ListGames,
  type ListLayout,
  type ListReading,
  type ListRow,
  type ListSource,
  listOfWords,
  newList,
  PLAIN_READING,
  type ReadingChoices,
  type SavedList,
  type UnreadRow,
} from "./saved-list.ts";
export { type ListedWord, type ListedWords, spellWordsOf } from "./spell-words.ts";
