import { localDate } from "@wordtangle/core";
import { GameSaver, SavedGames, type SaveStore } from "@wordtangle/io";
import { folderStore } from "@wordtangle/io/node";
import envPaths from "env-paths";
import { warn } from "../output/streams.ts";

export function savesFolder(): SaveStore {
  return folderStore(process.env.WORDTANGLE_HOME || envPaths("wordtangle", { suffix: "" }).data);
}

/** The player's saved games. Trouble goes to standard error, unless `onWarning` takes it. */
export function openProgress(onWarning: (message: string) => void = warn): SavedGames {
  return new SavedGames(new GameSaver(savesFolder(), { warn: onWarning }));
}

/** The player's saves and date, so that a fresh game repeats nothing and spoils no daily. */
export function thisPlayer(): { store: SaveStore; today: string } {
  return { store: savesFolder(), today: localDate(Date.now()) };
}
