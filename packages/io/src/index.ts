// Word lists

export * from "./word-list/index.ts";

// Game files

export { type GameFile, isGameFile, parseGameFile } from "./game-file/parse.ts";
export {
  type FileKind,
  type PuzzleFile,
  readPuzzleFile,
  writePuzzleFile,
} from "./game-file/puzzle-file.ts";
export { writeGameFile } from "./game-file/write.ts";

// Links, single pages and embeds

export {
  type EmbedOptions,
  embedHtml,
  publicAddressOf,
  siteFolder,
  withPublicAddress,
} from "./share/embed.ts";
export {
  decodeShareCode,
  encodeShareCode,
  encodeSharedGame,
  readShareCode,
  readSharedGame,
  type ShareCodeOptions,
  type SharedGame,
  shareLink,
  singlePage,
} from "./share/share-code.ts";

// Saved games, exports and imports

export * from "./progress/index.ts";

// Dailies

export { FIRST_DAILY, placeInSchedule, type SchedulePlace } from "./daily/place.ts";
export { type Daily, type DailyOutline, Schedule } from "./daily/schedule.ts";

// How each game is stored

export { loadFormat } from "./formats/format.ts";
export type { GameFormat, GameWriter, Solvers } from "./formats/game-format.ts";
export { loadWriter } from "./formats/writer.ts";
export { formatOf, provePar, samePuzzle } from "./stored-puzzle.ts";

// Text, problems and messages

export type { FormatMessages, HeaderField } from "./messages.ts";
export type { Source } from "./text/decode.ts";
export { defaultTitle, numberedNames } from "./text/file-names.ts";
export { printable } from "./text/printable.ts";
export { FileError, formatProblem, type Problem } from "./text/problem.ts";
export type { OptionalSeed } from "./text/seed.ts";
