import { findResults, type HandedIn } from "@wordtangle/io/sets";
import { database } from "../../platform/database.ts";

// A teacher may scan a whole class with a phone that has none of their lists.
const FOLDER = "waiting-results/";

/** The results that have come in for sets that this browser does not have. */
export async function waitingResults(): Promise<HandedIn[]> {
  const entries = await database.entries(FOLDER).catch(() => []);
  return findResults(entries.map(([, code]) => code).join("\n")).results;
}

/** Keeps results until their set is known. */
export async function keepWaiting(results: readonly HandedIn[]): Promise<void> {
  await Promise.all(results.map(({ code }) => database.write(FOLDER + code, code)));
}

/** Drops waiting results. They are blanked first, since the store removes keys only later. */
export async function forgetWaiting(results: readonly HandedIn[]): Promise<void> {
  for (const { code } of results) {
    await database.write(FOLDER + code, "");
    await database.remove(FOLDER + code);
  }
}
