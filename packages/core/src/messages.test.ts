import { expect, test } from "vitest";
import { after, puzzleOf, small } from "../test/games.ts";
import * as core from "./index.ts";

const { InputError, messageOf, translate } = core;

function thrown(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test("an error crosses to another thread with its code, its values and its cause", () => {
  const error = thrown(() =>
    core.restore({ puzzle: small(), moves: [{ type: "step", direction: "north" }] }),
  );
  const rebuilt = new InputError(structuredClone(messageOf(error)));
  expect(rebuilt).toMatchObject({
    message: "Move 1 breaks the rules. That way is off the edge of the grid.",
    code: "move.breaks-rules",
    values: { number: 1, cause: { code: "move.off-grid", values: {} } },
  });
});

test("words from elsewhere are carried as text", () => {
  const system = Object.assign(new Error("No space"), { code: "ENOSPC" });
  const expected = { code: "text", values: { text: "No space" }, message: "No space" };
  expect([system, "No space", new InputError("No space")].map(messageOf)).toEqual(
    Array(3).fill(expected),
  );
});

test("a catalogue words what it knows, and leaves the rest in English", () => {
  const catalogue = { "tangle.correct": ({ answer }) => `¡${answer} es correcto!` };
  expect(translate(core.narration(after(small(), "es")), catalogue)).toBe("¡TEN es correcto!");
  expect(translate(core.narration(after(small(), "ee")), catalogue)).toContain("TEA is wrong");
  expect(core.narration(after(small(), ""))).toBeNull();
  const damaged = { code: "tangle.correct", values: {}, message: "TEN is correct!" };
  const fussy = { "tangle.correct": ({ answer }) => answer.trim() };
  expect(translate(damaged, fussy)).toBe("TEN is correct!");
});

test("a fault's advice is data", () => {
  expect(core.checkTangle(puzzleOf("TEAM/ENOR/SLIP", ["LIP 3 2"]))[0].values).toMatchObject({
    slip: { swapped: true, fromOne: true, column: 1, row: 2 },
  });
});

test.each<[() => unknown, string]>([
  [() => new core.TanglePlaythrough("TEN"), "grid: string[][]"],
  [() => new core.TanglePlaythrough(puzzleOf("AB", ["AB 5 5"])), "starting on the grid"],
  [() => core.buildGame({ ...small(), grid: [] }), "no tiles"],
  [() => core.checkTangle(undefined), "grid: string[][]"],
  [() => new core.JumblePlaythrough("house"), "makeJumble("],
  [() => core.narrate(new core.TanglePlaythrough(small())), "getView()"],
  [() => core.restore(small()), "{ puzzle, moves }"],
  [() => core.generateTangles(["cat"], { seed: 1 }), "word: string"],
  [() => core.generateTangles([], { seed: 1, difficulty: "Hard" }), "easy, medium, hard"],
  [() => core.solveJumble("ab", "ba", "bump"), "classic, sort"],
  [() => core.applyStep("house", { op: "swap", i: 0, j: 1 }), "splitLetters(word)"],
  [() => new core.WordDictionary(["cat"]), "SeededRandom"],
  [() => core.computeStats([], "tangle"), "YYYY-MM-DD"],
])("slip %# is told what to pass", (slip, advice) => {
  expect(slip).toThrow(InputError);
  expect(slip).toThrow(advice);
});
