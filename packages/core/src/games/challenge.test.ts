import { expect, test } from "vitest";
import { makeJumble } from "../jumble/deal.ts";
import type { TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import { challengeCode, compareScores, readChallenge, type Score } from "./challenge.ts";
import { restore, scoreOf } from "./games.ts";

const score = (stars: number, missed: number, spent: number, hints: number): Score => ({
  stars,
  missed,
  spent,
  hints,
});

test("stars rank first, then words missed, then the cost with its hints", () => {
  const bestFirst = [
    score(3, 0, 0, 0),
    score(2, 0, 1, 0),
    score(2, 0, 0, 1),
    score(2, 0, 5, 0),
    score(1, 0, 0, 2),
    score(0, 1, 9, 9),
    score(0, 2, 0, 0),
  ];
  for (const [i, a] of bestFirst.entries()) {
    for (const [j, b] of bestFirst.entries()) expect(compareScores(a, b)).toBe(Math.sign(j - i));
  }
});

test("giving up sooner does not win", () => {
  expect(compareScores(score(0, 1, 0, 0), score(0, 1, 6, 2))).toBe(0);
});

test("a code carries a score, and anything else carries none", () => {
  const code = challengeCode(score(2, 0, 12, 1));
  expect(code).toBe("beat-2-0-12-1");
  expect(readChallenge(`${code}).`)).toEqual(score(2, 0, 12, 1));
  for (const other of [undefined, 3, "", "beat-4-0-0-0", "beat-3-0-0", "beat-1-0-0-12345678"]) {
    expect(readChallenge(other)).toBeNull();
  }
});

test("each game says what it has missed and spent", () => {
  const jumble = restore({ puzzle: makeJumble({ solution: "cat", scrambled: "act" }), moves: [] });
  expect(scoreOf(jumble.getView())).toMatchObject({ missed: 1, spent: 0 });
  jumble.replay([{ type: "step", step: { op: "swap", i: 0, j: 1 } }] as never);
  expect(scoreOf(jumble.getView())).toEqual(score(3, 0, 1, 0));

  const rounds = [{ answer: "CAT", hint: "It purrs", column: 0, row: 0 }];
  const puzzle: TanglePuzzle = { kind: "tangle", grid: [[..."CAT"]], rounds, undos: 1 };
  const moves = [
    { type: "step", direction: "east" },
    { type: "undo" },
    { type: "give-up" },
  ] as const;
  expect(scoreOf(restore({ puzzle, moves }).getView())).toEqual(score(0, 1, 1, 0));
});
