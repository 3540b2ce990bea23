import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  anyJumble,
  anySteps,
  fitStep,
  LATE_SORT,
  plainDistance,
  TOO_HARD,
} from "../../test/jumble-oracle.ts";
import { makeJumble } from "./deal.ts";
import { findJumbleHint } from "./hints.ts";
import { type JumbleMove, JumblePlaythrough } from "./jumble-playthrough.ts";
import type { JumblePuzzle } from "./jumble-puzzle.ts";
import type { Step } from "./operations.ts";

/** Asks twice and obeys, until the game is won. Returns the length of each route given. */
function followHints(puzzle: JumblePuzzle, game: JumblePlaythrough): number[] {
  const lengths: number[] = [];
  const ask = () => {
    const hint = findJumbleHint(puzzle, game.getMoves());
    expect(game.play({ type: "hint", hint }).ok).toBe(true);
    return hint;
  };
  while (game.getStatus() === "playing" && lengths.length < 30) {
    const [first, second] = [ask(), ask()];
    if (second.kind !== "step") return expect.fail("The second hint is not a step.");
    expect(first).toEqual({ kind: "letter", position: second.route[0]!.i });
    game.play({ type: "step", step: second.route[0]! });
    lengths.push(second.route.length);
  }
  expect(game.getStatus()).toBe("won");
  return lengths;
}

const house = makeJumble({ solution: "house", scrambled: "ohues" });

describe("findJumbleHint", { timeout: 60_000 }, () => {
  it("wins from any position in exactly the remaining distance @slow", () => {
    fc.assert(
      fc.property(anyJumble(2, 7), anySteps, fc.boolean(), (given, codes, undo) => {
        const puzzle = makeJumble(given);
        const { solution, rules } = puzzle;
        const game = new JumblePlaythrough(puzzle);
        for (const code of codes) {
          game.play({ type: "step", step: fitStep(code, solution.length, rules) });
        }
        if (undo) game.play({ type: "undo" });
        const distance = plainDistance(game.getView().letters.join(""), solution, rules);
        expect(followHints(puzzle, game)).toHaveLength(distance);
      }),
      { seed: 4, numRuns: 150 },
    );
  });

  it("wins where nothing is proved, by ever shorter routes @slow", () => {
    const puzzle = makeJumble({ ...TOO_HARD, rules: "sort" });
    const lengths = followHints(puzzle, new JumblePlaythrough(puzzle));
    expect(puzzle.par).toBeNull();
    expect(lengths[0]).toBe(puzzle.bestFound);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
  });

  describe("with a logged route that the search cannot match @slow", () => {
    const { route, ...given } = LATE_SORT;
    const puzzle = { ...house, ...given, par: null };
    const hintAfterOneStep = (logged: Step[]) =>
      findJumbleHint(puzzle, [
        { type: "hint", hint: { kind: "step", route: logged, proved: false } },
        { type: "step", step: route[0]! },
        { type: "hint", hint: { kind: "letter", position: 2 } },
      ]);

    it("keeps to the rest of it", () => {
      expect(hintAfterOneStep(route)).toEqual({
        kind: "step",
        route: route.slice(1),
        proved: false,
      });
    });

    it("drops it when it does not win or breaks the rules", () => {
      const fresh = hintAfterOneStep(route.slice(0, 1));
      expect(hintAfterOneStep(route.slice(0, 3))).toEqual(fresh);
      expect(hintAfterOneStep([route[0]!, { op: "swap", i: 0, j: 99 }])).toEqual(fresh);
    });
  });

  it("repeats the step that is already showing", () => {
    const hint = { kind: "step", route: [{ op: "move", i: 4, j: 3 }], proved: false } as const;
    expect(findJumbleHint(house, [{ type: "hint", hint }])).toEqual(hint);
  });

  it.each<[JumbleMove, RegExp]>([
    [{ type: "give-up" }, /game is over/],
    [{ type: "undo" }, /Move 1 cannot be replayed. There is nothing to undo/],
  ])("refuses after %j", (move, message) => {
    expect(() => findJumbleHint(house, [move])).toThrow(message);
  });
});
