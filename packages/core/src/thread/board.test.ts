import fc from "fast-check";
import { expect, test } from "vitest";
import { BRUSH } from "../../test/threads.ts";
import {
  checkThread,
  generateThread,
  pathForTyped,
  pickTile,
  solveThread,
  spell,
  ThreadPlaythrough,
  tileLetters,
} from "../index.ts";

const cell = (column, row) => ({ column, row });
const entriesOf = (words) => words.split(" ").map((word, at) => ({ word, clue: `Clue ${at}` }));
const make = (words, thread, options = {}) =>
  generateThread(entriesOf(words), { thread, seed: 1, ...options });

function expectFair(puzzle) {
  expect(checkThread(puzzle)).toEqual([]);
  const game = new ThreadPlaythrough(puzzle);
  const { words, thread } = solveThread(puzzle);
  for (const path of [...words, thread]) game.play({ type: "trace", path });
  expect(game.getStatus()).toBe("won");
  expect(game.getView().grid.flat().join("")).toMatch(/^\.+$/);
}

test("a grid for drawing has nothing where there is no tile", () => {
  expect(tileLetters([[..."A."], [...".B"]])).toEqual([
    ["A", ""],
    ["", "B"],
  ]);
});

test("picking a tile extends, backs up or starts afresh", () => {
  const grid = [[..."AB."], [..."CDE"]];
  const path = [cell(0, 0), cell(1, 0)];
  const after = (picked) => spell(grid, pickTile(grid, path, picked));
  expect([cell(1, 1), cell(0, 0), cell(2, 1), cell(2, 0), cell(9, 9)].map(after)).toEqual([
    "ABD",
    "A",
    "E",
    "AB",
    "AB",
  ]);
});

test("typing finds a path in any case, without spaces or accents", () => {
  const grid = [[..."AÑO"], [..."ĲSİ"]];
  const typed = (text, language) => spell(grid, pathForTyped(grid, text, language) ?? []);
  expect([
    typed("a ño"),
    typed("ano"),
    typed("ijs", "nl"),
    typed("ijs"),
    typed("si", "tr"),
  ]).toEqual(["AÑO", "AÑO", "ĲS", "ĲS", "Sİ"]);
  expect(pathForTyped(grid, "as")).toBeNull();
});

test("a check names each unfair word by its place, and a tile that would never fall", () => {
  const faults = (change) => checkThread({ ...BRUSH, ...change }).map((f) => [f.code, f.round]);
  const plus = (word) => ({ words: [...BRUSH.words, { clue: "", ...word }] });
  expect(faults({})).toEqual([]);
  expect(faults({ thread: "COMB" })).toEqual([["thread.no-path", 6]]);
  expect(faults(plus({ answer: "AI" }))).toEqual([["thread.many-paths", 6]]);
  expect(faults(plus({ answer: "SAGE" }))).toEqual([["thread.word-twice", 6]]);
  expect(faults(plus({ answer: "PAIR", lengths: [1, 1] }))).toEqual([["input.bad-lengths", 6]]);
  expect(faults({ words: BRUSH.words.slice(0, 2) })).toEqual([["thread.word-count", undefined]]);
  expect(checkThread({ ...BRUSH, words: BRUSH.words.slice(1) })[0].message).toBe(
    "The A at column 0, row 2 lies on no word.",
  );
});

test("any 3 to 12 words in any alphabet make a fair board @slow", () => {
  const alphabets = fc.constantFrom(
    "ETAOINSHRDLU",
    "АВЕИКЛМНОРСТ",
    "あいうかきさたなのまらん",
    "אבגדהולמנרשת",
  );
  const lists = alphabets.chain((alphabet) =>
    fc.uniqueArray(
      fc
        .shuffledSubarray([...alphabet], { minLength: 4, maxLength: 7 })
        .map((word) => word.join("")),
      { minLength: 4, maxLength: 13, size: "max" },
    ),
  );
  fc.assert(
    fc.property(lists, fc.nat(), ([thread, ...words], seed) => {
      const { puzzle } = make(words.join(" "), thread, { seed });
      expect(puzzle.words.map(({ answer }) => answer)).toEqual(words);
      expectFair(puzzle);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test.each([
  ["palindromes", "eye level mum nose", "noon"],
  ["words inside others", "cat caterpillar pillar moth", "insect"],
  ["answers that hold the thread", "football baseball snowball", "ball"],
])("%s still get one path each", (_, words, thread) => {
  expectFair(make(words, thread).puzzle);
});

test("a seed settles the board, and links, phrases, title and language come through", () => {
  const entries = [
    { word: "icecream", clue: "Cold", link: "in a cone", lengths: [3, 5] },
    ...entriesOf("pine traffic"),
  ];
  const options = { thread: "Co-ne", seed: "a", title: "Shapes", language: "en" };
  const { puzzle } = generateThread(entries, options);
  expect(generateThread(entries, options).puzzle).toEqual(puzzle);
  expect(puzzle).toMatchObject({ title: "Shapes", language: "en", thread: "CONE" });
  expect(puzzle.words[0]).toEqual({
    answer: "ICECREAM",
    clue: "Cold",
    link: "in a cone",
    lengths: [3, 5],
  });
  expect(new ThreadPlaythrough(puzzle).getView().clues[0].lengths).toEqual([3, 5]);
});

test("a board keeps clear of rude words, and offers common ones to hide the thread among", () => {
  const words = "plant river cloud mouse";
  const letters = [..."aeortl"];
  const commonWords = letters.flatMap((a) =>
    letters.flatMap((b) => letters.flatMap((c) => letters.map((d) => a + b + c + d))),
  );
  const traceable = (options, list) => {
    const { grid } = make(words, "store", options).puzzle;
    return list.filter((word) => pathForTyped(grid, word) && !"store".includes(word));
  };
  const byChance = traceable({}, commonWords);
  const rudeWords = byChance.slice(0, 3);
  expect(rudeWords).toHaveLength(3);
  expect(traceable({ rudeWords }, rudeWords)).toEqual([]);
  const unseen = commonWords.filter((word) => !byChance.includes(word));
  expect(traceable({ commonWords: unseen }, unseen).length).toBeGreaterThanOrEqual(15);
});

test("entries that cannot be in a Thread are reported, and a list that cannot be one is refused", () => {
  const { skipped } = make("cat dog pets cat st.rat hamster", "pets");
  expect(skipped.map(({ detail }) => detail.code)).toEqual([
    "thread.is-the-thread",
    "thread.word-twice",
    "answer.bad-letter",
  ]);
  expect(() => make("cat dog", "pets")).toThrow("A Thread needs 3 to 12 clued words, not 2.");
  expect(() => make("cat dog emu", "x")).toThrow("at least 2 letters");
  expect(() => make("abcxabc abc dog", "pets")).toThrow("No board gives ABC just one path.");
  expect(() => generateThread([], {})).toThrow("thread: string");
});
