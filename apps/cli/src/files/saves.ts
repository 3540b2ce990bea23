import { GameSaver, SavedGames } from "@wordtangle/io";
import { folderStore } from "@wordtangle/io/node";
import envPaths from "env-paths";
import { warn } from "../output/streams.ts";

/** The player's saved games. Trouble goes to standard error, unless `onWarning` takes it. */
export function openProgress(onWarning: (message: string) => void = warn): SavedGames {
  const folder = process.env.WORDTANGLE_HOME || envPaths("wordtangle", { suffix: "" }).data;
  return new SavedGames(new GameSaver(folderStore(folder), { warn: onWarning }));
}
