import { type GameSet, SetRun, setWords, type WordOutcome } from "@wordtangle/core";
import { assign, keepHandedOut, listLike, saveClass } from "@wordtangle/io/internal/results";
import { Library } from "@wordtangle/io/library";
import { makeSet } from "@wordtangle/io/make";
import { encodeResultCode, encodeSetCode } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";

const GIVEN =
  "Ana Bo Chloé Dev Émile Fay Gus Hana Ivo Jo Kai Léa Max Nia Omar Pia Quinn Rosa Sol Tom Uma Vic Wen Xia Yusuf Zoë Abe Bea Cal Dot";
const WORDS =
  "badge hedge ledge bridge judge lodge ridge wedge fudge dodge edge nudge badger gadget";

const SLIPS: Record<number, WordOutcome> = { 2: "missed", 6: "hinted", 9: "missed" };

/** So many different names. The first thirty have different first names. */
export function registerOf(pupils: number): string[] {
  const given = GIVEN.split(" ");
  return Array.from({ length: pupils }, (_, at) => {
    const round = Math.floor(at / given.length);
    return `${given[at % given.length]} ${String.fromCharCode(65 + (round % 26))}${round < 26 ? "owe" : "ale"}`;
  });
}

/** A code whose pupil missed or was helped with a few words, which `turn` decides. */
export function someResult(set: GameSet, name: string, turn: number): string {
  const words = [...setWords(set).entries()];
  const outcomeAt = (at: number): WordOutcome => SLIPS[(at * (turn % 7) + turn) % 11] ?? "found";
  const games = set.games.map((_, game) => ({
    outcomes: words.filter(([, word]) => word.game === game).map(([at]) => outcomeAt(at)),
  }));
  return encodeResultCode(new SetRun(set, { name, startedAt: 1, games }));
}

/** The backup of a class that has had a set of ten words a week. One result in 13 is missing. */
export async function schoolYear(pupils: number, weeks: number) {
  const files = new Map<string, string>();
  const library = new Library({
    entries: async (prefix) => [...files].filter(([key]) => key.startsWith(prefix)),
    write: async (key, text) => void files.set(key, text),
    remove: async (key) => void files.delete(key),
  });
  const names = registerOf(pupils);
  const id = await saveClass(library, "4B", { pupils: names });
  const [saved] = await library.classes.all();
  const sets: GameSet[] = [];
  for (let week = 0; week < weeks; week++) {
    const words = WORDS.split(" ").slice(week % 5, 10 + (week % 5));
    const entries = words.map((text) => ({
      text,
      word: text.toUpperCase(),
      clue: `Clue to ${[...text].reverse().join("")}`,
    }));
    const title = `Week ${week + 1}`;
    const { set } = await makeSet(entries, {
      as: week % 2 ? "spell" : "tangle",
      title,
      seed: title,
    });
    const listId = await library.add(listLike(set, title, entries));
    await keepHandedOut(library, listId, set);
    await assign(library, saved!, set, { listId, at: week });
    const codes = names.flatMap((name, at) =>
      (at + week) % 13 ? someResult(set, name, at + week) : [],
    );
    await library.addResults(listId, encodeSetCode(set), codes);
    sets.push(set);
  }
  return { id, names, sets, backup: (await library.backUp()).text };
}

/** Restores a backup on a page that shows My lists. */
export async function restoreClass(page: Page, backup: string): Promise<void> {
  const file = { name: "lists.jsonl", mimeType: "text/plain", buffer: Buffer.from(backup) };
  await page.getByLabel("Restore", { exact: true }).setInputFiles(file);
  await page.getByText("1 class was restored.").waitFor({ timeout: 200_000 });
}
