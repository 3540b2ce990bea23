import { expect, it } from "vitest";
import { batchOf, showingOf, weeksOf } from "./batch.ts";
import { withLayout } from "./list-edits.ts";
import { puzzlesOf } from "./list-puzzles.ts";
import { gamesOfList } from "./make-from-rows.ts";
import { openSource } from "./open-source.ts";

it("hands out one week's games", async () => {
  const content = "Week 1\ncat - Pet\ndog - Barker\ncow - Mooer\n\nWeek 2\nred - Hot\nblue - Cold";
  const { list } = await gamesOfList(
    withLayout(await openSource({ name: "", content }), { perGame: 2 }),
  );
  expect(weeksOf(list)).toEqual(["Week 1", "Week 2"]);
  expect([null, "Week 1", "Week 2"].map((week) => showingOf(list, week, 1))).toMatchObject([
    { places: [0, 1, 2], index: 1 },
    { places: [0, 1], index: 1 },
    { places: [2], index: 2 },
  ]);
  const { title, puzzles } = batchOf(list, puzzlesOf(list), showingOf(list, "Week 1", 1), false);
  expect([title, puzzles.length]).toEqual(["Week 1", 2]);
});
