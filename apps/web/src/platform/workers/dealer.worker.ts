import { parseDictionary } from "@wordtangle/io";
import { freshJumble } from "@wordtangle/io/deal";
import { expose } from "./remote.ts";

const api = { freshJumble, parseDictionary };

/** What the worker that holds Jumble's words offers. */
export type DealerApi = typeof api;

expose(api);
