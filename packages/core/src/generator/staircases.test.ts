import { expect, it } from "vitest";
import { LIMITS } from "../limits.ts";
import { tilesOf } from "./board.ts";
import { gridSizes } from "./sizes.ts";
import { layStaircases } from "./staircases.ts";

it("keeps words from touching or running three in a line", () => {
  const layout = layStaircases([[..."ABCD"], [..."EFGH"], [..."IJ"]], { width: 5, height: 4 })!;
  const rows = layout.board.rowsOf(tilesOf(layout));
  expect(rows.map((row) => row.map((letter) => letter || ".").join(""))).toEqual([
    "A.EF.",
    "BC.GH",
    ".D...",
    "..IJ.",
  ]);
});

it("fits the most and longest words on the largest grid, so every search ends", () => {
  const words = new Array(LIMITS.generatedWords).fill([..."A".repeat(LIMITS.answerLetters)]);
  expect(layStaircases(words, gridSizes().at(-1)!)?.placements).toHaveLength(words.length);
});
