import { fileURLToPath } from "node:url";

/** The built app: WORDTANGLE_WEB_DIST, or else dist. */
export const DIST =
  process.env.WORDTANGLE_WEB_DIST ?? fileURLToPath(new URL("../dist", import.meta.url));

/** The content type of each kind of file in it. */
export const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
