import { addDays } from "@wordtangle/core";
import { expect, test } from "vitest";
import { builtInSchedule, SCHEDULE_DAYS } from "../daily/built-in.ts";
import { FIRST_DAILY, type SaveStore } from "../index.ts";
import { nextThemedTangle, THEMES } from "../themes/index.ts";
import { answerWords } from "../words/index.ts";
import { writeDealt } from "./dealt.ts";
import { nextJumble } from "./index.ts";
import { comingAnswers } from "./spoilers.ts";

const today = "2026-12-25";
const schedule = builtInSchedule();

function memory(): SaveStore {
  const texts = new Map<string, string>();
  return {
    entries: async (prefix) => [...texts].filter(([key]) => key.startsWith(prefix)),
    write: async (key, text) => void texts.set(key, text),
    remove: async (key) => void texts.delete(key),
  };
}

test.each([0, 30])("a theme deals no clue of its daily %d days on", async (ahead) => {
  const { tangle, jumble } = await schedule.get(addDays(today, ahead));
  const spoilers = [jumble.clue, ...tangle.rounds.map(({ hint }) => hint)];
  const store = memory();
  for (let seed = 0; seed < 4; seed++) {
    const { rounds } = await nextThemedTangle({ theme: tangle.title }, { store, today, seed });
    expect(new Set(rounds.map(({ hint }) => hint)).size).toBe(7);
    expect(rounds.filter(({ hint }) => spoilers.includes(hint))).toEqual([]);
  }
});

test("the coming answers follow reruns, and are none long before the first daily", async () => {
  const rerun = addDays(FIRST_DAILY, SCHEDULE_DAYS + 40);
  expect(comingAnswers(rerun)).toContain((await schedule.get(rerun)).jumble.solution);
  expect(comingAnswers("2026-01-01").size).toBe(0);
});

test("a theme repeats no clue until it runs out, and a surprise avoids one that has", async () => {
  const player = { store: memory(), today: "2026-01-01", seed: 1 };
  const clues: string[] = [];
  for (let game = 0; game < 3; game++) {
    const { rounds } = await nextThemedTangle({ theme: "spring" }, player);
    clues.push(...rounds.map(({ hint }) => hint));
  }
  expect(new Set(clues).size).toBe(21);

  const first = await nextThemedTangle({}, player);
  const titles = [first.title];
  for (let game = 0; game < 4; game++) titles.push((await nextThemedTangle({}, player)).title);
  expect(THEMES).toContain(titles[4]);
  expect(titles[4]).not.toBe(first.title);
});

test("a Jumble takes the last word that is neither dealt nor a daily's, then starts afresh", async () => {
  const player = { store: memory(), today, seed: 1 };
  const coming = comingAnswers(today);
  const last = answerWords("easy").find((word) => word.length === 5 && !coming.has(word));
  const others = answerWords("easy").filter((word) => word !== last && !coming.has(word));
  await writeDealt(player.store, "jumbles", new Map([["built-in", others]]));
  expect((await nextJumble({ difficulty: "easy" }, player)).solution).toBe(last);
  expect(others).toContain((await nextJumble({ difficulty: "easy" }, player)).solution);
});

test("a broken store, given words and impossible sizes change nothing else", async () => {
  const fail = () => Promise.reject(new Error("Blocked"));
  const player = { store: { entries: fail, write: fail, remove: fail }, today };
  const custom = { maxLetters: 4, transformations: 2 };
  expect((await nextJumble(custom, player)).solution.length).toBeLessThanOrEqual(4);
  expect((await nextJumble({ ...custom, words: ["tree"] }, player)).solution).toBe("tree");
  await expect(nextJumble({ ...custom, maxLetters: 1 }, player)).rejects.toThrow("shortest has 3");
  expect((await nextThemedTangle({ theme: "ball" }, player)).rounds).toHaveLength(7);
});

test("a deal without its device says what to pass", async () => {
  for (const deal of [nextJumble, nextThemedTangle]) {
    await expect(deal({}, undefined as never)).rejects.toThrow(
      "For device, pass { store, today }.",
    );
  }
});
