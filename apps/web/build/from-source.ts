import { defaultClientConditions } from "vite";

/** Vite's `resolve` option that takes core and io from their source, so an edit needs no build. */
export const FROM_SOURCE = { conditions: ["@wordtangle/source", ...defaultClientConditions] };
