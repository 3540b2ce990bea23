import { themedTangle } from "@wordtangle/io/themes";
import { expose } from "../../platform/workers/remote.ts";

const api = { themedTangle };

/** What the themes' worker offers. */
export type ThemesApi = typeof api;

expose(api);
