import { findJumbleHint, makeJumble, reviewJumble } from "@wordtangle/core";
import { expose } from "./remote.ts";

const api = { findJumbleHint, makeJumble, reviewJumble };

/** What the solver's worker offers. */
export type SolverApi = typeof api;

expose(api);
