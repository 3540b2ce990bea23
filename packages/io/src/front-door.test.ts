// That these compile for an outside program is checked by the manual's examples.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cafe, memoryStore } from "../test/stores.ts";
import { freshJumble } from "./deal/index.ts";
import { SavedGames } from "./index.ts";
import { makeGames, makeJumbles, makeThread } from "./make/index.ts";
import { openSavedGames } from "./node/index.ts";
import { themedTangle } from "./themes/index.ts";

const WORDS = ["snow", "foot", "meat"].map((answer) => ({ answer, clue: "A word" }));

test("a list becomes a game that is played, saved in a folder and found again", async () => {
  const folder = mkdtempSync(join(tmpdir(), "wordtangle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { puzzles } = await makeGames(WORDS);
  const game = await openSavedGames(join(folder, "saves")).begin(puzzles[0]);
  game.playthrough.play({ type: "word", word: "snow" });
  await game.save();
  const [found] = await openSavedGames(join(folder, "saves")).begun();
  expect(found.playthrough.getView()).toMatchObject({ round: 1, guess: "F___" });
});

test("a failing store is reported to the console, or to the given `warn`", async () => {
  const store = { ...memoryStore(), write: () => Promise.reject(new Error("Full.")) };
  const [warn, logged] = [vi.fn(), vi.spyOn(console, "warn").mockImplementation(() => {})];
  onTestFinished(() => logged.mockRestore());
  for (const games of [new SavedGames(store), new SavedGames(store, { warn })]) {
    await (await games.begin(cafe())).save();
  }
  const told = [["Progress is not being saved, but you can play on. Full."]];
  expect([logged.mock.calls, warn.mock.calls]).toEqual([told, told]);
});

test.each([
  ["makeGames", (options) => makeGames(WORDS, options)],
  ["makeJumbles", (options) => makeJumbles(WORDS, options)],
  ["makeThread", (options) => makeThread(WORDS, { thread: "ball", ...options })],
  ["themedTangle", (options) => themedTangle(options)],
  ["freshJumble", (options) => freshJumble(options && { difficulty: "easy", ...options })],
])("%s draws a seed only when it is given none", async (_, make) => {
  const random = vi.spyOn(Math, "random");
  onTestFinished(() => random.mockRestore());
  const drawing = (number: number, options?: object) => {
    random.mockReturnValue(number);
    return make(options);
  };
  expect(await drawing(0.25)).not.toEqual(await drawing(0.75));
  expect(await drawing(0.25, { seed: 0 })).toEqual(await drawing(0.75, { seed: 0 }));
});
