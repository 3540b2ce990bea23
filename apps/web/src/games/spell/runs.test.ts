import { expect, test } from "vitest";
import { runsIn } from "./runs.ts";

test.each([
  ["abcd", 2, "ab|c|d"],
  ["مدرسة", 4, "مدرس+|+ة"],
  ["مدرسة", 2, "مد|ر|سة"],
  ["شيء", 1, "ش+|+ي|ء"],
])("%s with letter %i picked out keeps its joins", (word, differs, expected) => {
  const runs = runsIn([...word].map((letter, at) => ({ letter, same: at !== differs })));
  expect(runs.map(({ letter }) => letter.replaceAll("\u200d", "+")).join("|")).toBe(expected);
});
