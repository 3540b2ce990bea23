import { expect, test } from "vitest";
import {
  dealJumble,
  dealJumbleAt,
  findJumbleHint,
  JumblePlaythrough,
  makeJumble,
  SeededRandom,
  splitLetters,
} from "../index.ts";

// Its last letter, त्, fuses with any consonant that comes to stand after it.
const WORD = "भगवत्";

test("a word whose letters can fuse is dealt only in orders that keep them apart", () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = new SeededRandom(seed);
    const custom = dealJumble({
      dictionary: { getRandomWord: () => WORD },
      random,
      maxLetters: 4,
      transformations: 3,
    });
    const levelled = dealJumbleAt({ difficulty: "easy", words: [`अ${WORD}`], random });
    expect([custom, levelled].map(({ scrambled }) => splitLetters(scrambled).length)).toEqual([
      4, 5,
    ]);
  }
});

test("hints win from an arrangement in which letters would fuse", () => {
  const puzzle = makeJumble({ solution: WORD, scrambled: "गभवत्" });
  const game = new JumblePlaythrough(puzzle);
  game.play({ type: "step", step: { op: "swap", i: 2, j: 3 } });
  for (let turns = 0; turns < 4 && game.getStatus() === "playing"; turns++) {
    const hint = findJumbleHint(puzzle, game.getMoves());
    game.play(
      hint.kind === "step" ? { type: "step", step: hint.route[0] } : { type: "hint", hint },
    );
  }
  expect(game.getStatus()).toBe("won");
});
