import { expect, it } from "vitest";
import { pathForTyped } from "../thread/tracing.ts";
import { isPassedOver, matchTyped, traceTyped } from "./typing.ts";

it.each([
  ["س", "سَ د", "سَ"],
  ["س", "سَ س د", "سَ س"],
  ["سَ", "سَ س", "سَ"],
  ["أ", "أَ ا إ", "أَ"],
  ["ا", "أَ ا", "ا"],
  ["ا", "أَ إ د", "أَ إ"],
  ["ه", "ة", ""],
  ["ש", "שָׁ ל", "שָׁ"],
  ["N", "Ñ N", "N"],
])("a typed %s among %s means %s", (typed, letters, meant) => {
  const tiles = letters.split(" ").map((letter) => ({ letter }));
  expect(
    matchTyped(typed, tiles)
      .map(({ letter }) => letter)
      .join(" "),
  ).toBe(meant);
});

it.each(["أسد", "اسد", "أَسَد"])("finds a vowelled word that is typed as %s", (word) => {
  const grid = [["أَ", "سَ", "د"]];
  expect(pathForTyped(grid, word)).toHaveLength(3);
  expect(traceTyped(grid, word.match(/.\p{M}*/gu)!, [{ column: 0, row: 0 }])).toHaveLength(3);
});

it("passes over spaces and punctuation, unless a tile holds them", () => {
  const keys = [..."'’ʼ´-‑ .aé7"];
  expect(keys.filter((key) => !isPassedOver(key, [["A", "-"]])).join("")).toBe("-aé7");
});
