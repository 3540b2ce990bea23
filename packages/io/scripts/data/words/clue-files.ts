import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../data/clues/", import.meta.url);

/** The text of each file of the clue bank, by the name of its topic. */
export function readClueFiles(): Record<string, string> {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".txt"));
  return Object.fromEntries(
    names
      .sort()
      .map((name) => [name.replace(".txt", ""), readFileSync(new URL(name, FOLDER), "utf8")]),
  );
}
