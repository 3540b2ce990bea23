import { readFileSync } from "node:fs";
import { ALL_KINDS, makeJumble, newRecord, restoreGame, unicodeSplitters } from "@wordtangle/core";
import { expect, test } from "vitest";
import { parseSave } from "../../test/saved-games.ts";
import { cafe } from "../../test/stores.ts";
import { builtInSchedule } from "../daily/built-in.ts";
import {
  defaultTitle,
  encodeShareCode,
  formatOf,
  loadFormat,
  loadWriter,
  numberedNames,
  parseGameFile,
  provePar,
  readShareCode,
  samePuzzle,
  shareLink,
  writeGameFile,
} from "../index.ts";
import { makeGames } from "../make/index.ts";
import { writeSave } from "../progress/save-format.ts";
import { loadPuzzle } from "../stored-puzzle.ts";

const house = makeJumble({ solution: "house", scrambled: "ohues" });
const saveOf = (puzzle, moves = []) => writeSave({ ...newRecord(puzzle, { id: "a" }, 0), moves });
const tangleOf = (grid: string[][], ...rounds: object[]) => ({
  kind: "tangle",
  grid,
  rounds: rounds.map((round) => ({ hint: "Hint", column: 0, row: 0, ...round })),
  undos: -1,
});
const phrases = {
  ...tangleOf([[..."ĲSTĲD"]], { answer: "ĲSTĲD" }, { answer: "ĲSTĲD", lengths: [2, 3] }),
  language: "nl",
};
const frozen = (name: string) =>
  readFileSync(new URL(`../../test/fixtures/frozen/${name}`, import.meta.url), "utf8");

test("a game's format is the same whether it is loaded alone or with the rest", async () => {
  for (const kind of ALL_KINDS) {
    expect(await loadFormat(kind)).toBe(formatOf(kind));
    expect(formatOf(kind)).toMatchObject(await loadWriter(kind));
  }
  const schedule = builtInSchedule();
  const { jumble, difficulty } = await schedule.get("2026-12-25");
  expect(await schedule.puzzle("jumble", "2026-12-25")).toMatchObject({
    puzzle: jumble,
    difficulty,
  });
});

test.each([
  [cafe(), 1],
  [house, 1],
  [phrases, 2],
  [makeJumble({ solution: "ICECAP", scrambled: "CIECAP", lengths: [3, 3], language: "tr" }), 2],
  [makeJumble({ solution: "नमस्ते", scrambled: "मनस्ते" }), 2],
])("puzzle %# is kept whole, in the oldest version that holds it", async (puzzle, version) => {
  const [save, code] = [saveOf({ ...puzzle, mine: 1 }), encodeShareCode(puzzle)];
  expect([JSON.parse(save).version, code.slice(0, 3)]).toEqual([version, `w${version}-`]);
  expect(parseSave(save).puzzle).toEqual(puzzle);
  expect(samePuzzle(readShareCode(code), puzzle)).toBe(true);
  expect(samePuzzle(puzzle, cafe(7))).toBe(false);
  expect(await provePar(readShareCode(code), { makeJumble })).toEqual(puzzle);
});

test("version 2's frozen files still open", () => {
  expect(parseSave(frozen("save-v2.json")).puzzle).toEqual(phrases);
  expect(readShareCode(frozen("share-code-v2.txt"))).toEqual(phrases);
  expect(parseGameFile(frozen("game-with-phrases.txt")).puzzle).toEqual(phrases);
});

test.each([
  ['"id"', '"stake":1,"id"', "data.unknown-field"],
  ['"undos"', '"shape":1,"undos"', "data.unknown-field"],
  ['"column"', '"picture":1,"column"', "data.unknown-field"],
  ['"kind":"unknown"', '"kind":"unknown","cost":2', "data.unknown-field"],
  ['"kind":"unknown"', '"kind":"letter"', "data.wrong-field"],
  ['"kind":"tangle"', '"kind":"maze"', "data.unknown-game"],
  ['"version":1', '"version":3', "save.newer"],
  ['"startedAt":0,', "", "data.missing-field"],
  ['"hint":"', `"hint":"a${"\u0301".repeat(101)}`, "data.mark-pile"],
])("a save with %s changed (%#) is refused, so that it is never rewritten", (from, to, code) => {
  const save = saveOf(cafe(), [{ type: "hint", hint: { kind: "unknown" } }]).replace(from, to);
  expect(() => parseSave(save)).toThrow(expect.objectContaining({ code }));
});

test.each([0, 1, 2])("tiles cut under Unicode rule %i read the same on any runtime", (rule) => {
  for (const answer of ["ខ្មែរ", "नमस्ते"]) {
    const tiles = unicodeSplitters()[rule](answer);
    // One row, one column, and each as release 1 wrote it: with no spaces.
    for (const grid of [[tiles], tiles.map((tile) => [tile])]) {
      const puzzle = tangleOf(grid, { answer });
      expect(parseSave(saveOf(puzzle)).puzzle).toEqual(puzzle);
      const file = writeGameFile(puzzle);
      expect(parseGameFile(file).puzzle).toEqual(puzzle);
      expect(parseGameFile(file.replaceAll(" ", "")).puzzle).toEqual(puzzle);
    }
    const puzzle = tangleOf(
      tiles.map((tile) => [tile, "A"]),
      { answer },
    );
    expect(loadPuzzle({ ...puzzle, grid: puzzle.grid.map((row) => row.join("")) })).toEqual(puzzle);
  }
});

test("a Jumble saved with no tiles gets those under which its words are anagrams", () => {
  const puzzle = loadPuzzle({ ...house, solution: "नमस्ते", scrambled: "तेनमस्" });
  expect(restoreGame({ puzzle }).getView().letters).toEqual(["ते", "न", "म", "स्"]);
  expect(() => loadPuzzle({ ...house, solution: "नमस्ते" })).toThrow("not anagrams");
});

test.each<[string, (link: string) => string]>([
  ["%20", (link) => link.replace(/.{40}/g, "$&%20")],
  ["%0D%0A", (link) => link.replace(/.{40}/g, "$&%0D%0A")],
  ["escaped slashes", (link) => link.replaceAll("/", "\\/")],
  ["quoting", (link) => `> > <${link.replace(/.{40}/g, "$&\r\n> > ")}> Enjoy`],
  ["soft breaks", (link) => link.replace(/.{40}/g, "$&=\r\n")],
  ["a link checker", (link) => `https://example.org/?u=${encodeURIComponent(link)}&id=1`],
  ["all twice", (link) => encodeURIComponent(encodeURIComponent(link.replace(/.{40}/g, "$&\n> ")))],
])("a link opens after %s", (_, dress) => {
  expect(readShareCode(dress(shareLink(cafe(3), "https://example.org/")))).toEqual(cafe(3));
});

test("no cell of a game file begins a formula, and each reads back the same", () => {
  const hints = ["=1+1", "+44", "-ing", "@home", "a;=b", "=SUM(1,2)", '"=x"'];
  const rounds = hints.map((hint) => ({ answer: "=A", hint }));
  const puzzle = { ...tangleOf([[..."=A"]], ...rounds), title: "Sums, =2" };
  const file = writeGameFile(puzzle);
  expect(file.split(/[\n,;]/).filter((cell) => /^[ "]*[=+@-]/.test(cell))).toEqual([]);
  expect(parseGameFile(file).puzzle).toEqual(puzzle);
});

test("a note that fits nothing is a warning with its line", () => {
  const { puzzle, warnings } = parseGameFile(
    "2,1,1\nGO\nGO,Leave,0,0\n# language: Old English\n# phrase: GO ON",
  );
  expect(puzzle).not.toHaveProperty("language");
  expect(warnings.map(({ line, code }) => [line, code])).toEqual([
    [4, "input.bad-language"],
    [5, "game-file.stray-phrase"],
  ]);
});

test("makeGames takes words and clues as a program would write them", async () => {
  const entries = [{ answer: "Tug of war", clue: "Pull" }, { word: "şiir", clue: "Poem" }, "kedi"];
  const { puzzles, placed, suggested } = await makeGames(entries, { seed: 1, language: "tr" });
  expect(placed).toEqual(["TUGOFWAR", "ŞİİR", "KEDİ"]);
  expect([puzzles[0].language, puzzles[0].rounds[0].lengths]).toEqual(["tr", [3, 2, 3]]);
  expect(suggested.map(({ line }) => line)).toEqual([3]);
  await expect(makeGames([{ term: "cat" }], { seed: 1 })).rejects.toThrow("answer: string");
});

test("files are titled and numbered by their names", () => {
  expect(["a/week.1.txt", "C:\\b.c\\Rivers", ".txt"].map(defaultTitle)).toEqual([
    "week.1",
    "Rivers",
    ".txt",
  ]);
  expect(numberedNames("week.txt", 1)).toEqual(["week.txt"]);
  expect(numberedNames("a.b/week", 2)).toEqual(["a.b/week-1", "a.b/week-2"]);
  expect(numberedNames("week.txt", 10)[0]).toBe("week-01.txt");
});
