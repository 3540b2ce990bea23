import { expect, test } from "vitest";
import { puzzleOf } from "../../test/games.ts";
import {
  checkTangle,
  dealJumbleAt,
  directionOf,
  generateTangles,
  JumblePlaythrough,
  lowerLettersIn,
  makeJumble,
  narrate,
  SeededRandom,
  spacedAnswer,
  splitWords,
  TanglePlaythrough,
  upperLettersIn,
} from "../index.ts";

const type = (game: TanglePlaythrough, keys: string) =>
  [...keys].map((letter) => game.play({ type: "letter", letter }).ok);

test.each([
  ["ılık şiir", "tr", "ILIK ŞİİR", "ılık şiir"],
  ["I\u0307zmir", "tr-TR", "İZMİR", "izmir"],
  ["IJsvrij", "nl-BE", "ĲSVRĲ", "ĳsvrĳ"],
  ["bijou", "fr", "BIJOU", "bijou"],
  ["Iris", "trv", "IRIS", "iris"],
  ["Iris", undefined, "IRIS", "iris"],
])("%s in %s is cased by that language's rules", (word, language, upper, lower) => {
  expect(upperLettersIn(word, language).join("")).toBe(upper);
  expect(lowerLettersIn(upper, language).join("")).toBe(lower);
});

test("a typed i finds İ in Turkish, and stands in for I where there is none", () => {
  const game = new TanglePlaythrough({ ...puzzleOf("KİR/IXI", ["KİRI 0 0"]), language: "tr" });
  expect(type(game, "iri")).toEqual([true, true, true]);
  expect(game.getView()).toMatchObject({ status: "won", language: "tr" });
});

test("the two keys of a Dutch ij add one tile", () => {
  const { puzzles } = generateTangles([{ word: "rijst", clue: "Rice" }], {
    seed: 1,
    language: "nl",
  });
  const game = new TanglePlaythrough(puzzles[0]);
  expect(game.getView().slots).toHaveLength(4);
  expect(type(game, "ijst")).toEqual([true, true, true, true]);
  expect([game.getStatus(), game.getMoves().length]).toEqual(["won", 3]);
});

test("an i and a j that only meet stay two tiles", () => {
  const june = { solution: "juni", scrambled: "unij", language: "nl" };
  expect(makeJumble(june)).toMatchObject(june);
  expect(makeJumble({ ...june, solution: "rijst", scrambled: "strij" }).scrambled).toBe("strĳ");
  const entries = [{ word: "skijas", clue: "Ski coat", lengths: [3, 3] }];
  const game = new TanglePlaythrough(
    generateTangles(entries, { seed: 1, language: "nl" }).puzzles[0],
  );
  expect(game.play({ type: "word", word: "skijas" }).view.status).toBe("won");
});

test("a Jumble is dealt in its language", () => {
  const random = new SeededRandom(1);
  const puzzle = dealJumbleAt({ difficulty: "easy", words: ["KIRAZ"], language: "tr", random });
  expect(puzzle).toMatchObject({ solution: "kıraz", language: "tr" });
});

test("a phrase keeps its breaks from the list to the last word said", () => {
  const entries = [
    { word: "tugofwar", clue: "Pull", lengths: [3, 2, 3] },
    { word: "rope", clue: "Cord", lengths: [4] },
    { word: "knot", clue: "Tie", lengths: [2, 3] },
  ];
  const { puzzles, skipped } = generateTangles(entries, { seed: 1 });
  expect(skipped.map(({ detail }) => detail.code)).toEqual(["input.bad-lengths"]);
  const game = new TanglePlaythrough(puzzles[0]);
  expect(
    splitWords(game.getView().slots, game.getView().lengths).map(({ length }) => length),
  ).toEqual([3, 2, 3]);
  game.play({ type: "word", word: "tug-of war" });
  expect(narrate(game.getView())).toBe("TUG OF WAR is correct!");
  expect(game.getView()).not.toHaveProperty("lengths");

  const jumble = new JumblePlaythrough(
    makeJumble({ solution: "icecap", scrambled: "ciecap", lengths: [3, 3] }),
  );
  jumble.play({ type: "give-up" });
  expect(narrate(jumble.getView())).toContain('"ice cap"');
  expect(spacedAnswer("ICECAP", [3, 9])).toBe("ICECAP");
});

test("lengths that do not add up, and a language that is no tag, are refused", () => {
  expect(() => makeJumble({ solution: "ab", scrambled: "ba", lengths: [0, 2] })).toThrow(
    "words of 0, 2",
  );
  expect(() => generateTangles([], { seed: 1, language: "Turkish" })).toThrow("not a language tag");
  expect(checkTangle({ ...puzzleOf("AB", ["AB 0 0"]), language: "" })[0].code).toBe(
    "input.bad-language",
  );
});

test("a view says when its letters run from right to left", () => {
  const hebrew = new JumblePlaythrough(makeJumble({ solution: "ספר", scrambled: "פסר" }));
  expect(hebrew.getView().direction).toBe("rtl");
  expect(["3 قمر", "moon قمر", ""].map(directionOf)).toEqual(["rtl", "ltr", "ltr"]);
});
