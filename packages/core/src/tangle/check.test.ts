import { expect, test } from "vitest";
import { puzzleOf, small } from "../../test/games.ts";
import { checkTangle, traceAnswers } from "../index.ts";

const messages = (rows: string, ...rounds: string[]) =>
  checkTangle(puzzleOf(rows, rounds)).map((fault) => fault.message);
const allA = (side: number) => Array(side).fill("A".repeat(side)).join("/");

test("a sound puzzle has no faults, and its paths are counted", () => {
  expect(checkTangle(small())).toEqual([]);
  expect(traceAnswers(small(), 100).map(({ count }) => count)).toEqual([2, 1]);
});

test.each([
  ["LIP 9 0", "LIP starts at column 9, row 0, outside the 4 × 3 grid."],
  ["LIP 0 0", "LIP starts at column 0, row 0, which holds T, not L."],
  ["LIP 2 1", "Column and row look swapped: try 1,2."],
  ["LIP 2 3", "Column and row look counted from 1, not 0: try 1,2."],
  ["LIP 3 2", "Column and row look swapped and counted from 1, not 0: try 1,2."],
  ["LOP 1 2", "LOP cannot be traced from column 1, row 2"],
  ["ME 3 0", "ME cannot be traced"],
  ["TET 0 0", "TET cannot be traced"],
  [" 0 0", "The answer is empty."],
])("the round %s is refused with its cause", (round, message) => {
  expect(messages("TEAM/ENOR/SLIP", round)).toEqual([expect.stringContaining(message)]);
});

test("a grid must be a rectangle of upper-case letters, with a round", () => {
  expect(messages("", "A 0 0")).toEqual(["The grid has no tiles."]);
  expect(checkTangle({ grid: [], rounds: [] })[0].message).toBe("The grid has no tiles.");
  expect(messages("AB/C", "AB 0 0")).toEqual(["The grid's rows differ in length."]);
  expect(messages("Ab", "A 0 0")).toEqual(['"b" cannot stand on a tile.']);
  expect(messages("AB")).toEqual(["The game has no rounds."]);
});

test("each limit holds from both sides", () => {
  expect(messages(allA(100), `${"A".repeat(64)} 0 0`)).toEqual([]);
  expect(messages(allA(101), "AA 0 0")[0]).toContain("the limit is 100 × 100");
  expect(messages(allA(9), `${"A".repeat(65)} 0 0`)[0]).toContain("the limit is 64");
  expect(messages("AB", ...Array(500).fill("AB 0 0"))).toEqual([]);
  expect(messages("AB", ...Array(501).fill("AB 0 0"))[0]).toContain("the limit is 500");
  const withHint = (hint: string) =>
    checkTangle({ ...small(), rounds: [{ ...small().rounds[0], hint }] });
  expect(withHint("🙂".repeat(1000))).toEqual([]);
  expect(withHint("x".repeat(1001))[0].message).toContain("the limit is 1000");
});

test("a missing last letter is proved untraceable even on a grid of one letter", () => {
  expect(messages(allA(30), `${"A".repeat(40)}B 15 15`)[0]).toContain("cannot be traced");
});

test("a search that gives up says so, and does not claim that there is no path", () => {
  expect(checkTangle(puzzleOf(allA(7), [`${"A".repeat(49)} 1 0`]))).toEqual([
    {
      severity: "warning",
      round: 0,
      code: "answer.search-gave-up",
      values: { answer: "A".repeat(49), column: 1, row: 0, steps: 200_000 },
      message: expect.stringMatching(/gave up.*may or may not/),
    },
  ]);
});
