import { nextThemedTangle, type ThemedOptions } from "@wordtangle/io/themes";
import { expose } from "../../platform/workers/remote.ts";
import { thisPlayer } from "../../platform/workers/this-player.ts";

const api = {
  deal: (options: Omit<ThemedOptions, "seed">) => nextThemedTangle(options, thisPlayer()),
};

/** What the themes' worker offers. */
export type ThemesApi = typeof api;

expose(api);
