import { readFileSync } from "node:fs";
import { addDays, weekdayOf } from "@wordtangle/core";
import { LINK_WEEK } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { THREAD_LEDGER, threadLedgerLine } from "../../scripts/schedule-ledger.ts";
import { chooseThread } from "../../scripts/threads/choose.ts";
import { parseSources, readSources } from "../../scripts/threads/sources.ts";
import { boardFaults, writingFaults } from "../../scripts/threads/standards.ts";
import { FIRST_DAILY } from "../index.ts";
import { builtInSchedule, SCHEDULE_DAYS } from "./built-in.ts";

const schedule = builtInSchedule();
const days = await Promise.all(
  Array.from({ length: SCHEDULE_DAYS }, (_, day) =>
    schedule.puzzle("thread", addDays(FIRST_DAILY, day)),
  ),
);
const originals = days.filter(({ rerun }) => !rerun);
const sources = readSources();

test("no published Thread has changed", () => {
  expect(days.map(({ date, puzzle }) => threadLedgerLine(date, puzzle))).toEqual(
    readFileSync(THREAD_LEDGER, "utf8").trim().split("\n"),
  );
});

test("every day to the end of 2027 has a Thread, and no thread or clue comes twice", () => {
  const clues = originals.flatMap(({ puzzle }) =>
    puzzle.words.map(({ clue }) => clue.toLowerCase()),
  );
  expect(originals[395].date).toBe("2027-12-31");
  expect(new Set(originals.map(({ puzzle }) => puzzle.thread)).size).toBe(originals.length);
  expect(new Set(clues).size).toBe(originals.length * 6);
});

test("every board and its writing meet the standards, by a search of their own @slow", () => {
  const faults = days.flatMap(({ date, puzzle }) =>
    [...boardFaults(puzzle), ...writingFaults(puzzle)].map((fault) => `${date}: ${fault}`),
  );
  expect(faults).toEqual([]);
}, 120_000);

test("the standards catch a poor board and careless writing", () => {
  const words = [{ answer: "AS", clue: "As a cat", link: "" }];
  const puzzle = { kind: "thread", grid: [[..."CATS..."], [..."ZS....."]], words, thread: "CAT" };
  expect(boardFaults(puzzle)).toEqual([
    "it is over 6 columns or 7 rows",
    "it has over 2 empty cells",
    "a tile lies on no word",
    "the thread does not bend",
    "fewer than 15 other common words can be traced",
  ]);
  expect(boardFaults({ ...puzzle, grid: [[..."CATAC"]] })).toHaveLength(2);
  expect(writingFaults(puzzle)).toHaveLength(5);
});

test("each weekday has its kind of link, and each dated puzzle its date", async () => {
  const sourceOf = new Map(sources.map((source) => [source.thread, source]));
  expect(sourceOf.size).toBe(sources.length);
  // The nudge goes by the weekday, so it must hold for reruns too.
  const reruns = await Promise.all(
    [0, 1, 2, 3, 4, 5, 6, 500].map((day) =>
      schedule.puzzle("thread", addDays(FIRST_DAILY, SCHEDULE_DAYS + day)),
    ),
  );
  for (const { date, puzzle } of [...days, ...reruns]) {
    expect([date, sourceOf.get(puzzle.thread).link]).toEqual([date, LINK_WEEK[weekdayOf(date)]]);
  }
  for (const { thread, date } of sources.filter(({ date }) => date <= days.at(-1).date)) {
    expect(days.find((day) => day.date === date).puzzle.thread).toBe(thread);
  }
});

test("the script lays out an unused puzzle for a new day, and says where a file is wrong @slow", () => {
  const { puzzle } = days.find(({ date }) => date === "2026-12-25");
  const source = { ...sources.find(({ thread }) => thread === puzzle.thread), date: undefined };
  const chosen = chooseThread("2028-01-05", [source], [], []);
  expect([chosen.words, boardFaults(chosen)]).toEqual([puzzle.words, []]);
  expect(chooseThread("2028-01-05", [source], [puzzle], [])).toBeNull();
  expect(chooseThread("2028-01-03", [source], [], [])).toBeNull();
  expect(() => parseSources("FISH\nSOLE | Only", "kinds")).toThrow("kinds.txt, line 2");
}, 120_000);
