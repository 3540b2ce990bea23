import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { noonOn } from "../../../core/test/learner.ts";
import { memoryStore } from "../../test/stores.ts";
import { exportProgress, importGames, SavedGames } from "../index.ts";
import { findResults } from "../sets/index.ts";
import { practiceList, readPracticeCode, SavedPractice } from "./index.ts";

const fixture = (name: string): string =>
  readFileSync(new URL(`../../test/fixtures/frozen/${name}`, import.meta.url), "utf8");
const frozen = JSON.parse(fixture("practice-v1.json"));
const stored = () => memoryStore(new Map(Object.entries(frozen.store)));
const games = (store) => new SavedGames(store, { warn: expect.unreachable });

it.each(["its store", "its store with no summary", "its export"])(
  "practice opens from %s",
  async (from) => {
    const store = from === "its export" ? memoryStore() : stored();
    if (from === "its export") await importGames(games(store), frozen.export);
    for (const key of store.files.keys()) {
      if (from.includes("no summary") && key.includes("summary")) store.files.delete(key);
    }
    const saved = new SavedPractice(store, { now: () => noonOn(4), onWarning: expect.unreachable });
    const practice = await saved.start(readPracticeCode(frozen.code), { learner: "zoë" });
    const { words } = practice.overview();
    expect(
      words.map(({ text, state, due, marks, misses }) => [text, state, due, marks, misses]),
    ).toEqual([
      ["l'école (f)", "learning", "2027-01-11", 2, 0],
      ["le copain / la copine", "aside", null, 2, 0],
      ["chat", "known", "2027-01-06", 3, 1],
      ["CO2", "known", "2027-01-14", 2, 0],
      ["Paris", "known", "2027-01-19", 3, 0],
    ]);
    expect((await exportProgress(games(store))).text).toBe(frozen.export);
  },
);

it("the same words from the same source still have the same id and keys", () => {
  const { id, words } = readPracticeCode(frozen.code);
  expect(practiceList(words, { source: "frozen", language: "fr" })).toMatchObject({ id, words });
});

it("a result that was handed in still reads, and is still written the same", async () => {
  const code = fixture("practice-result-r2.txt").trim();
  const counts = { known: 3, learning: 1, of: 5 };
  expect(findResults(code).practice).toMatchObject([{ name: "Zoë", title: "Unité 1", ...counts }]);
  const saved = new SavedPractice(stored(), { now: () => Date.UTC(2027, 0, 5, 12) });
  const practice = await saved.start(readPracticeCode(frozen.code), { learner: "Zoë" });
  expect(practice.resultCode()).toBe(code);
});
