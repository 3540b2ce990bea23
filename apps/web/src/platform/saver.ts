import { GameSaver } from "@wordtangle/io";
import { inTime } from "../ui/in-time.ts";
import { warn } from "../ui/warnings.tsx";
import { tellOtherTabs } from "./changes.ts";
import { database, holdsAny, writeAll } from "./database.ts";

let written = false;

function announced(writing: Promise<void>): Promise<void> {
  written = true;
  // Other tabs can wait until this tab has drawn the move.
  return writing.then(() => void setTimeout(tellOtherTabs, 50));
}

/** Begins games and stores their moves. Other tabs hear of each change. */
export const saver: GameSaver = new GameSaver(
  {
    ...database,
    write: (key, text) => announced(database.write(key, text)),
    writeAll: (entries) => announced(writeAll(entries)),
  },
  { warn },
);

/** Loads code that reads saves, unless there are none: a first visit does without it. */
export async function ifAnySaves<Module>(load: () => Promise<Module>): Promise<Module | undefined> {
  const holds = (prefix: string): Promise<boolean> => holdsAny(prefix).catch(() => false);
  const held = () =>
    Promise.all(["finished/", "playing/", "unfinished-sets/", "practice/lists/"].map(holds));
  if (written || (await held()).includes(true)) return inTime(load());
}
