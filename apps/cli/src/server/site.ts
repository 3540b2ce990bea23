import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";

/** The built web app's files by name, or just one of them. */
export function readSite(only?: string): Record<string, Uint8Array> {
  // This module is bundled into dist/chunks.
  const archive = readFileSync(new URL("../web.zip", import.meta.url));
  return unzipSync(archive, { filter: ({ name }) => only === undefined || name === only });
}

/** The page that a puzzle's or a set's code is put in. */
export function readSinglePage(): string {
  return new TextDecoder().decode(readSite("single.html")["single.html"]);
}
