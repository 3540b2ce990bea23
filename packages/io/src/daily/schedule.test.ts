import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  addDays,
  directionBetween,
  restore,
  solveJumble,
  traceAnswers,
  weekdayOf,
} from "@wordtangle/core";
import { expect, test } from "vitest";
import { showsRudeWord, strongWordsOn } from "../../scripts/rude-grids.ts";
import { LEDGER, ledgerLine } from "../../scripts/schedule-ledger.ts";
import { keeper } from "../../test/saved-games.ts";
import { FIRST_DAILY, Schedule } from "../index.ts";
import { builtInSchedule, SCHEDULE_DAYS, SCHEDULE_WEEKS } from "./built-in.ts";

const schedule = builtInSchedule();
const days = await Promise.all(
  Array.from({ length: SCHEDULE_DAYS }, (_, day) => schedule.get(addDays(FIRST_DAILY, day))),
);
const originals = days.filter((day) => !day.rerun);

test("no published day has changed", () => {
  expect(days.map(ledgerLine)).toEqual(readFileSync(LEDGER, "utf8").trim().split("\n"));
});

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

test("the first release's days keep their words and levels, and those of 2026 their grids", () => {
  const december = readFileSync(LEDGER, "utf8").split("\n").slice(0, 31).join("\n");
  const words = days
    .slice(0, 396)
    .map(({ difficulty, tangle, jumble }) => [
      ...[difficulty, tangle.title, tangle.undos],
      tangle.rounds.map(({ answer, hint }) => [answer, hint]),
      ...[jumble.scrambled, jumble.solution, jumble.clue],
    ]);
  expect(sha256(december)).toBe("c8b22794b27e7b39ac1d3f23aa3dfb02a2d3bf1e380e8be31f1319e2738d062a");
  expect(sha256(JSON.stringify(words))).toBe(
    "018f7fcc3a6e038da5924b2330127a5af85c1b20aae7d39d573c5339c836fd71",
  );
});

test("no grid from 2027 on holds a strong word along any path", () => {
  const strongOn = ({ tangle }) =>
    strongWordsOn(
      tangle.grid,
      tangle.rounds.map(({ answer }) => answer),
    );
  expect(originals.filter(({ date }) => date >= "2027").flatMap(strongOn)).toEqual([]);
  expect(strongOn(days[25])).toContain("BEANER");
});

test("a game begun on a grid that was since replaced goes on there, and counts", async () => {
  const date = "2027-01-05";
  const { tangle } = await schedule.get(date);
  const starts = ["12", "40", "02", "45", "23", "11", "33"];
  const old = {
    ...tangle,
    grid: ["PELDB", "RCNAE", "AHURS", "PEPCH", "RESEA", "ONIWT"].map((row) => [...row]),
    rounds: tangle.rounds.map((round, at) => ({
      ...round,
      column: Number(starts[at][0]),
      row: Number(starts[at][1]),
    })),
  };
  const { games, store } = keeper();
  const begun = await games.openDaily("tangle", date, async () => old);
  begun.playthrough.play({ type: "word", word: "harp" });
  await begun.save();

  const later = keeper(store).games;
  const resumed = await later.openDaily("tangle", date, async () => tangle);
  expect(resumed.record.puzzle.grid).toEqual(old.grid);
  expect(tangle.grid).not.toEqual(old.grid);
  for (const { answer } of old.rounds.slice(1))
    resumed.playthrough.play({ type: "word", word: answer });
  await resumed.save();
  expect(await later.results()).toMatchObject([{ daily: date, stars: 3 }]);
});

test("runs at least 375 days from 2026-12-01 without repeating a clue", () => {
  const clues = originals.flatMap(({ tangle, jumble }) => [
    ...tangle.rounds.map(({ hint }) => hint),
    jumble.clue,
  ]);
  expect(days[0].date).toBe("2026-12-01");
  expect(days.slice(0, 375).filter((day) => !day.rerun)).toHaveLength(375);
  expect(new Set(clues.filter(Boolean)).size).toBe(originals.length * 8);
});

test("every WordTangle has a title and one path an answer, and can be won", () => {
  for (const { tangle } of days) {
    const searches = traceAnswers(tangle, 2);
    const moves = searches.flatMap(({ path }) =>
      path
        .slice(1)
        .map((cell, at) => ({ type: "step", direction: directionBetween(path[at], cell) })),
    );
    expect(tangle.title).toBeTruthy();
    expect(searches.map(({ count, gaveUp }) => gaveUp || count)).toEqual(Array(7).fill(1));
    expect(restore({ puzzle: tangle, moves }).getStatus()).toBe("won");
  }
});

test("no grid shows a rude word, even one that lies inside an answer", () => {
  expect(days.filter(({ tangle }) => showsRudeWord(tangle.grid))).toEqual([]);
  expect(showsRudeWord([..."XASS"].map((letter) => [letter, "X"]))).toBe(true);
});

test("every Jumble is won in its proved par, of at least 2", () => {
  for (const { jumble } of days) {
    const { steps, proved } = solveJumble(jumble.scrambled, jumble.solution, jumble.rules);
    const view = restore({
      puzzle: jumble,
      moves: steps.map((step) => ({ type: "step", step })),
    }).getView();
    expect([proved, view.status, view.attempts]).toEqual([true, "won", jumble.par]);
    expect(jumble.par).toBeGreaterThanOrEqual(2);
  }
});

test("Monday is easy, and the weekend is harder", () => {
  const mean = (weekday: number, measure) => {
    const values = days.filter(({ date }) => weekdayOf(date) === weekday).map(measure);
    return values.reduce((sum, value) => sum + value) / values.length;
  };
  const letters = ({ tangle }) => tangle.rounds.map(({ answer }) => answer).join("").length;
  for (const measure of [letters, (day) => day.jumble.par, (day) => -day.tangle.undos]) {
    expect(mean(0, measure)).toBeLessThan(mean(3, measure));
    expect(mean(3, measure)).toBeLessThan(mean(5, measure));
  }
});

test("a day reads only its own week", async () => {
  const read = [];
  const watched = new Schedule(SCHEDULE_DAYS, (week) =>
    read.push(week) ? SCHEDULE_WEEKS[week] : "",
  );
  expect(await watched.get("2026-12-25")).toEqual(days[24]);
  expect(read).toEqual([3]);
});

test("past the end, a day is a labelled rerun of the same weekday", async () => {
  const date = addDays(FIRST_DAILY, SCHEDULE_DAYS);
  const rerun = await schedule.get(date);
  const original = days.find(({ jumble }) => jumble.clue === rerun.jumble.clue);
  expect(rerun).toEqual({ ...original, date, rerun: true });
  expect(weekdayOf(original.date)).toBe(weekdayOf(date));
});

test("a date before the first, or no date at all, is refused", async () => {
  await expect(schedule.get("2026-11-30")).rejects.toThrow("they begin on 2026-12-01");
  await expect(schedule.get("2027-02-30")).rejects.toThrow('"2027-02-30" is not a date');
});
