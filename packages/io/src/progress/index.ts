export { type Export, exportInParts, exportProgress } from "./export.ts";
export { EXPORT_BYTES } from "./export-file.ts";
export {
  type GameContext,
  GameSaver,
  type KeptGame,
  type NewGame,
  type ProgressOptions,
} from "./game-saver.ts";
export {
  type GamesImported,
  type ImportOptions,
  type ImportReport,
  importGames,
  importProgress,
} from "./import.ts";
export type { ChangedGame, Standing } from "./merger.ts";
export type { ProgressMessages } from "./messages.ts";
export { type BeginOptions, Progress, type SavedGame } from "./progress.ts";
export type { SaveStore, Stamped } from "./save-store.ts";
export { SavedGames } from "./saved-games.ts";
export { summarizedResults } from "./summary.ts";
