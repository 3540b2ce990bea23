import fc from "fast-check";
import { expect, it } from "vitest";
import {
  findJumbleHint,
  generateJumbles,
  JumblePlaythrough,
  makeJumble,
  narrate,
  reviewJumble,
  scoreOf,
} from "../index.ts";

const plain = () =>
  new JumblePlaythrough(makeJumble({ solution: "planet", scrambled: "pnalet", plain: true }));
const step = (op, i, j) => ({ type: "step", step: { op, i, j } }) as const;
const hint = (game) =>
  game.play({ type: "hint", hint: findJumbleHint(game.puzzle, game.getMoves()) });

it("has no par and no bump, and attempts cost nothing", () => {
  const game = plain();
  const operations = ["swap", "move"];
  expect(game.getView()).toMatchObject({ plain: true, operations, par: null, bestFound: null });
  expect(game.play(step("bump", 1, 0))).toMatchObject({ reason: "no-such-operation" });
  for (let times = 0; times < 8; times++) game.play(step("swap", 0, 5));
  const { view } = game.play(step("swap", 1, 3));
  expect([view.stars, scoreOf(view).spent, narrate(view)]).toEqual([3, 0, "Solved: planet"]);
  expect(reviewJumble(game.puzzle, game.getMoves()).moves[0].closer).toBeNull();
});

it("hints at the word's next letter, and names no position", () => {
  const game = plain();
  expect([hint(game), hint(game)].map(({ view }) => narrate(view))).toEqual([
    'Hint: move the "l".',
    'Hint: it begins "pl".',
  ]);
  expect(narrate(game.play({ type: "give-up" }).view)).toBe("The word was: planet");
});

it("mixes up to six letters of any word, and is won by following its hints", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcdé"), minLength: 1, maxLength: 22 });
  fc.assert(
    fc.property(word, fc.nat(), (rest, seed) => {
      const [puzzle] = generateJumbles([{ word: `xy${rest}`, clue: "" }], {
        seed,
        plain: true,
      }).puzzles;
      const moved = [...puzzle.scrambled].filter((letter, at) => letter !== puzzle.solution[at]);
      expect(moved.length).toBeGreaterThan(1);
      expect(moved.length).toBeLessThan(7);
      const game = new JumblePlaythrough(puzzle);
      for (let left = 24; left > 0 && game.getStatus() === "playing"; left--) {
        hint(game);
        game.play({ type: "step", step: hint(game).view.hint.route[0] });
      }
      expect(game.getStatus()).toBe("won");
    }),
    { seed: 25, numRuns: 40 },
  );
});

it("keeps each letter of a phrase in its own word", () => {
  const phrase = { word: "ELPERRO", clue: "dog", lengths: [2, 5] };
  for (let seed = 0; seed < 10; seed++) {
    const [{ scrambled }] = generateJumbles([phrase], { seed, plain: true }).puzzles;
    expect(scrambled).toMatch(/^(el|le)[pero]{5}$/);
  }
});
