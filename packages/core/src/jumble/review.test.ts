import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  anyJumble,
  anySteps,
  fitStep,
  LATE_SORT,
  plainDistance,
} from "../../test/jumble-oracle.ts";
import { SeededRandom } from "../random.ts";
import { makeJumble } from "./deal.ts";
import { type JumbleMove, JumblePlaythrough } from "./jumble-playthrough.ts";
import { reviewJumble } from "./review.ts";

const swap = (i: number, j: number) => ({ type: "step", step: { op: "swap", i, j } }) as const;

describe("reviewJumble", { timeout: 60_000 }, () => {
  it("marks each move that came no closer, and leaves out hints", () => {
    const puzzle = makeJumble({ solution: "house", scrambled: "ohues" });
    const { moves, best, proved } = reviewJumble(puzzle, [
      swap(2, 2),
      swap(0, 1),
      { type: "undo" },
      { type: "hint", hint: { kind: "letter", position: 0 } },
      swap(3, 4),
      swap(0, 1),
    ]);
    expect(moves.map((move) => [move.letters.join(""), move.distance, move.closer])).toEqual([
      ["ohues", 2, false],
      ["houes", 1, true],
      ["ohues", 2, false],
      ["ohuse", 1, true],
      ["house", 0, true],
    ]);
    expect(moves[2]!.step).toBeNull();
    expect([best.length, best[1]!.letters.join(""), proved]).toEqual([2, "house", true]);
  });

  it("gives the true distance after every move", () => {
    fc.assert(
      fc.property(anyJumble(2, 6), anySteps, (given, codes) => {
        const puzzle = makeJumble(given);
        const { solution, rules } = puzzle;
        const game = new JumblePlaythrough(puzzle);
        for (const code of codes) {
          game.play({ type: "step", step: fitStep(code, solution.length, rules) });
        }
        const { moves, best } = reviewJumble(puzzle, game.getMoves());
        expect(best.length).toBe(puzzle.par);
        expect(moves.length).toBe(game.getView().attempts);
        for (const { letters, distance } of moves) {
          expect(distance).toBe(plainDistance(letters.join(""), solution, rules));
        }
      }),
      { seed: 4 },
    );
  });

  it("shows the player's own way when it beats the best found @slow", () => {
    const own = LATE_SORT.route;
    const puzzle = makeJumble(LATE_SORT);
    const played = own.map((step): JumbleMove => ({ type: "step", step }));
    const review = reviewJumble(puzzle, [swap(1, 2), { type: "undo" }, ...played]);
    expect(puzzle.bestFound).toBeGreaterThan(own.length);
    expect(review.best.map(({ step }) => step)).toEqual(own);
    expect(review.proved).toBe(false);
    expect(review.moves[0]).toMatchObject({ distance: null, closer: null });
    expect(review.moves.at(-1)).toMatchObject({ distance: 0, closer: true });
  });

  it("leaves the early moves of a very long game unjudged @slow", () => {
    const random = new SeededRandom(4);
    const puzzle = makeJumble({ solution: "background", scrambled: "dnuorgkcab", rules: "sort" });
    const played = Array.from({ length: 3000 }, () =>
      swap(random.getRandomInteger(10), random.getRandomInteger(10)),
    );
    const { moves } = reviewJumble(puzzle, played);
    expect(moves).toHaveLength(3000);
    expect(moves[100]!.distance).toBeNull();
    expect(moves.slice(-100).map(({ distance }) => distance)).not.toContain(null);
  });
});
