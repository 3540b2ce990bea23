import { generateTangles, makeJumble, sketchOf, withTile } from "@wordtangle/core";
import { expect, test } from "vitest";
import { withSketches } from "./drawings.ts";

const OPTIONS = { seed: 1, size: null };
const gameOf = (rowIds: number[], ...words: string[]) => ({
  rowIds,
  puzzle: generateTangles(
    words.map((word) => ({ word, clue: word })),
    { seed: 1 },
  ).puzzles[0]!,
});
const old = gameOf([1, 2, 3], "OTTER", "HERON", "VOLE");
const earlier = [
  { ...old, sketch: withTile(sketchOf(old.puzzle), { column: 0, row: 0, letter: "Q" }) },
];

test("a sketch follows most of its rows into a new game, and leaves the others alone", () => {
  const games = [gameOf([9, 1], "NEWT", "OTTER"), gameOf([2, 3], "HERON", "VOLE")];
  const [first, second] = withSketches(games, earlier, OPTIONS);
  expect(first).toBe(games[0]);
  expect(second!.puzzle).toHaveProperty("grid.0.0", "Q");
  expect(withSketches([gameOf([7], "NEWT")], earlier, OPTIONS)[0]!.sketch).toBeUndefined();
  expect(withSketches([], earlier, OPTIONS)).toEqual([]);
});

test("a sketch outlasts a turn as another game", () => {
  const jumbles = [{ rowIds: [1], puzzle: makeJumble({ solution: "otter", scrambled: "toter" }) }];
  const [back] = withSketches([old], withSketches(jumbles, earlier, OPTIONS), OPTIONS);
  expect(back!.puzzle).toHaveProperty("grid.0.0", "Q");
});
