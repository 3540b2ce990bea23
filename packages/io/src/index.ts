export { FIRST_DAILY, placeInSchedule, type SchedulePlace } from "./daily/place.ts";
export { type Daily, Schedule } from "./daily/schedule.ts";
export { type GameFile, isGameFile, parseGameFile } from "./game-file/parse.ts";
export { writeGameFile } from "./game-file/write.ts";
export {
  type BeginOptions,
  Progress,
  type ProgressOptions,
  type SavedGame,
} from "./progress/progress.ts";
export type { SaveStore } from "./progress/shelf.ts";
export {
  EXPORT_BYTES,
  exportProgress,
  type ImportReport,
  importProgress,
} from "./progress/transfer.ts";
export { decodeShareCode, encodeShareCode, shareLink, singlePage } from "./share/share-code.ts";
export type { Source } from "./text/decode.ts";
export { printable } from "./text/printable.ts";
export { FileError, formatProblem, type Problem } from "./text/problem.ts";
export * from "./word-list/index.ts";
