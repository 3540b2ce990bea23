import { type NextJumbleOptions, nextJumble } from "@wordtangle/io/deal";
import { readDictionary } from "@wordtangle/io/internal/word-list";
import { expose } from "./remote.ts";
import { thisPlayer } from "./this-player.ts";

const api = {
  nextJumble: (options: NextJumbleOptions) => nextJumble(options, thisPlayer()),
  readDictionary,
};

/** What the worker that holds Jumble's words offers. */
export type DealerApi = typeof api;

expose(api);
