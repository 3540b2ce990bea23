import { afterEach, describe, expect, test, vi } from "vitest";
import { press, small } from "../../test/games.ts";
import {
  addDays,
  computeStats,
  daysBetween,
  isDate,
  localDate,
  newRecord,
  restore,
  resultOf,
  weekdayOf,
} from "../index.ts";

afterEach(() => vi.unstubAllEnvs());

/** A WordTangle begun and ended at the given local times; a daily if `daily` is a date. */
function played(daily: string, began: string, ended = began, keys = "esee") {
  const record = newRecord(small(1), isDate(daily) ? { daily } : { id: daily }, Date.parse(began));
  const playthrough = restore(record);
  press(playthrough, keys);
  return resultOf({ ...record, updatedAt: Date.parse(ended) }, playthrough);
}
const onItsDay = (date: string, keys?: string) =>
  played(date, `${date}T09:00`, `${date}T09:05`, keys);
const streaks = (results, today: string) => {
  const { streak, bestStreak } = computeStats(results, "tangle", today);
  return [streak, bestStreak];
};

describe("the day", () => {
  test.each([
    ["Pacific/Pago_Pago", "2026-12-25T10:59:59Z", "2026-12-24"],
    ["Pacific/Pago_Pago", "2026-12-25T11:00:00Z", "2026-12-25"],
    ["Pacific/Kiritimati", "2026-12-25T09:59:59Z", "2026-12-25"],
    ["Pacific/Kiritimati", "2026-12-25T10:00:00Z", "2026-12-26"],
    // A day of 23 hours, then one of 25.
    ["America/New_York", "2027-03-15T03:59:59Z", "2027-03-14"],
    ["America/New_York", "2027-03-15T04:00:00Z", "2027-03-15"],
    ["America/New_York", "2027-11-08T04:59:59Z", "2027-11-07"],
    ["America/New_York", "2027-11-08T05:00:00Z", "2027-11-08"],
  ])("in %s at %s is %s", (zone, moment, date) => {
    vi.stubEnv("TZ", zone);
    expect(localDate(Date.parse(moment))).toBe(date);
  });

  test("counts by the calendar", () => {
    expect([
      addDays("2028-02-28", 2),
      daysBetween("2026-12-01", "2027-12-01"),
      weekdayOf("2026-12-25"),
    ]).toEqual(["2028-03-01", 365, 4]);
    expect(["2027-02-29", "2027-13-01", "2027-1-1", "today", "2028-02-29"].filter(isDate)).toEqual([
      "2028-02-29",
    ]);
  });
});

describe("streaks", () => {
  test.each(["2027-03-13", "2027-11-06"])("run through the clock change after %s", (first) => {
    vi.stubEnv("TZ", "America/New_York");
    const days = [0, 1, 2].map((day) => addDays(first, day));
    const results = days.map((date, day) =>
      played(date, `${date}T${day === 1 ? "23:45" : "00:15"}`),
    );
    expect(streaks(results, days[2])).toEqual([3, 3]);
  });

  test("stand until today's is lost or a day is missed", () => {
    const results = ["2026-12-01", "2026-12-02", "2026-12-03", "2026-12-05"].map((date) =>
      onItsDay(date),
    );
    expect(streaks(results, "2026-12-06")).toEqual([1, 3]);
    expect(streaks(results, "2026-12-07")).toEqual([0, 3]);
    expect(streaks([...results, onItsDay("2026-12-06", "eueu")], "2026-12-06")).toEqual([0, 3]);
  });

  test("credit a game that runs over midnight to the day it began", () => {
    const results = [
      played("2026-12-01", "2026-12-01T23:58", "2026-12-02T00:07"),
      onItsDay("2026-12-02"),
    ];
    expect(streaks(results, "2026-12-02")).toEqual([2, 2]);
  });

  test("are left alone by archive play, won or lost", () => {
    const kept = [onItsDay("2026-12-08"), onItsDay("2026-12-10")];
    const archive = [
      played("2026-12-09", "2026-12-10T12:00"),
      played("2026-12-03", "2026-12-10T12:00", undefined, "eueu"),
      played("2026-12-07", "2026-12-07T12:00", "2026-12-10T12:00"),
    ];
    expect(streaks([...kept, ...archive], "2026-12-10")).toEqual([1, 1]);
  });
});

describe("stats", () => {
  test("count each finished game once, by its first result", () => {
    const lostFirst = played("a", "2026-12-01T09:00", undefined, "eueu");
    const wonLater = played("a", "2026-12-01T10:00");
    const others = [
      played("b", "2026-12-01T09:00", undefined, "euesee"),
      played("c", "2026-12-01T09:00", undefined, "e"),
    ];
    expect(
      computeStats([wonLater, lostFirst, wonLater, ...others], "tangle", "2026-12-01"),
    ).toMatchObject({ played: 2, won: 1, chart: [0, 1, 0, 0, 0, 0] });
  });

  test("chart Jumble wins against a proved par only", () => {
    const won = (id: string, wasted: number, par: number | null) => {
      const puzzle = {
        kind: "jumble",
        rules: "classic",
        solution: "ab",
        scrambled: "ba",
        transformations: 1,
        par,
      };
      const moves = [...Array(wasted).fill(0), 1].map((j) => ({
        type: "step",
        step: { op: "swap", i: 0, j },
      }));
      const record = { ...newRecord(puzzle, { id }, 0), moves };
      return resultOf(record, restore(record));
    };
    const results = [
      won("a", 0, 1),
      won("b", 2, 1),
      won("c", 9, 1),
      won("d", 0, null),
      onItsDay("2026-12-01"),
    ];
    expect(computeStats(results, "jumble", "2026-12-01")).toEqual({
      played: 4,
      won: 4,
      streak: 0,
      bestStreak: 0,
      chart: [1, 0, 1, 0, 0, 1],
    });
  });
});
