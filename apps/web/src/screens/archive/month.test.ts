import { addDays, weekdayOf } from "@wordtangle/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { daysOf, sameMonth, stepMonth, weeksOf } from "./month.ts";

it("lays any month out in whole weeks from Monday, with no week to spare", () => {
  const dates = fc.nat(4000).map((days) => addDays("2026-12-01", days));
  fc.assert(
    fc.property(dates, (date) => {
      const weeks = weeksOf(date);
      expect(weeks.flat().filter((day) => sameMonth(day, date))).toEqual(daysOf(date));
      for (const week of weeks) {
        expect(week.map(weekdayOf)).toEqual([0, 1, 2, 3, 4, 5, 6]);
        expect(week.some((day) => sameMonth(day, date))).toBe(true);
      }
    }),
    { seed: 1 },
  );
});

it("steps to the last day of a shorter month, and over the year's end", () => {
  expect(stepMonth("2027-01-31", 1)).toBe("2027-02-28");
  expect(stepMonth("2028-03-30", -1)).toBe("2028-02-29");
  expect(stepMonth("2027-02-15", 1)).toBe("2027-03-15");
  expect(stepMonth("2027-01-15", -1)).toBe("2026-12-15");
});
