import { parseDictionary } from "@wordtangle/io";
import { type NextJumbleOptions, nextJumble } from "@wordtangle/io/deal";
import { expose } from "./remote.ts";
import { thisPlayer } from "./this-player.ts";

const api = {
  nextJumble: (options: NextJumbleOptions) => nextJumble(options, thisPlayer()),
  parseDictionary,
};

/** What the worker that holds Jumble's words offers. */
export type DealerApi = typeof api;

expose(api);
