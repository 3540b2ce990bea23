import { DIRECTIONS } from "@wordtangle/core";
import { Progress, parseGameFile, type SavedGame, type SaveStore } from "../src/index.ts";

export const CLEAN =
  "4,3,2\nCAFÉ\nROWN\nTIDE\nCAFÉ,Spot for a cup, a cake and a chat,0,0\nROW,Use oars,0,1\n";

export const cafe = (undos = 2) => ({ ...parseGameFile(CLEAN).puzzle, undos });

/** The keys that win `cafe`. */
export const WIN = "eeeee";

export function memoryStore(
  files = new Map<string, string>(),
): SaveStore & { files: typeof files } {
  return {
    files,
    entries: async (prefix) => [...files].filter(([key]) => key.startsWith(prefix)),
    write: async (key, text) => void files.set(key, text),
    remove: async (key) => void files.delete(key),
  };
}

let clock = Date.parse("2026-12-25T12:00");

/** Progress over a store, with a clock that always moves on and a list of its warnings. */
export function player(store: SaveStore = memoryStore()) {
  const warnings: string[] = [];
  const progress = new Progress(store, { warn: (text) => warnings.push(text), now: () => clock++ });
  return { progress, warnings, store };
}

/** Plays and saves keys: n, s, e and w step, and u undoes. */
export async function press(game: SavedGame, keys: string): Promise<SavedGame> {
  for (const key of keys) {
    const direction = DIRECTIONS.find((name) => name[0] === key);
    game.playthrough.play(direction ? { type: "step", direction } : { type: "undo" });
    await game.save();
  }
  return game;
}
