import type { GamePuzzle, JumblePuzzle } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { boxRowsOn, gridOn, laidOut, textOn, wordsOn } from "../../test/read-page.ts";
import { layoutFaults } from "../../test/read-pdf.ts";
import { BRUSH, gameFrom, PLAYGROUND, POND, pagesOf } from "../../test/worksheet-puzzles.ts";
import { makeWorksheets } from "./index.ts";

const jumble = (solution: string, scrambled: string, clue?: string): JumblePuzzle => ({
  ...{ kind: "jumble", rules: "classic", transformations: null, par: null },
  ...{ solution, scrambled, clue },
});
const sorted = (text: string) => [...text.replaceAll(" ", "")].sort().join("");

describe("a Thread", () => {
  it("shows no start, first letter, link or thread, not even in the word bank", async () => {
    const [sheet] = await laidOut(BRUSH, { wordBank: true });
    expect(gridOn(sheet!)).toEqual(["SAGE", "BRUS", "IAH"]);
    expect(boxRowsOn(sheet!)).toEqual(["____", "____", "___"]);
    const words = wordsOn(sheet!);
    expect(words).toEqual(expect.arrayContaining(["Thread", "The thread", "AIR", "HAIR", "SAGE"]));
    expect(words.join("\n")).not.toMatch(/brush/i);
    expect(words.filter((word) => word === "1")).toHaveLength(1);
  });

  it("has a key with the thread, and each word's path and link", async () => {
    const [, key] = await laidOut(BRUSH);
    expect(
      wordsOn(key!)
        .filter((word) => word.length > 1)
        .slice(2, -2),
    ).toEqual([
      "The thread is BRUSH.",
      "Each path starts at the black disc and follows the arrows.",
      ...["1. SAGE", "sagebrush", "2. HAIR", "hairbrush", "3. AIR", "BRUSH", "The thread"],
    ]);
    const bands = key!.marks.flatMap((mark) =>
      mark.kind === "path" && mark.paint.stroke === 0.82 ? [mark.points] : [],
    );
    const letterAt = ([x, y]: readonly number[]) =>
      key!.marks.find((m) => m.kind === "text" && m.at[0] === x && Math.abs(m.at[1] - y!) < 8);
    const spelt = bands.map((points) => points.map((point) => letterAt(point).text).join(""));
    expect(spelt).toEqual(["SAGE", "HAIR", "AIR", "BRUSH"]);
  });

  it("names a link that the font cannot print", async () => {
    const words = BRUSH.words.map((word) => ({ ...word, link: "猫" }));
    await expect(makeWorksheets([{ ...BRUSH, words }])).rejects.toMatchObject({
      code: "font.missing-character",
      values: { character: "猫", place: "link", number: 1 },
    });
  });
});

describe("Jumbles", () => {
  const jumbles = [jumble("house", "ohues", "Home"), jumble("cat", "tca")];

  it("share a sheet, keep their own order of letters, and are solved in the key", async () => {
    const [sheet, key, ...others] = await laidOut(jumbles);
    expect(boxRowsOn(sheet!)).toEqual(["OHUES _____", "TCA ___"]);
    expect(boxRowsOn(key!)).toEqual(["OHUES HOUSE", "TCA CAT"]);
    expect(wordsOn(sheet!)).toEqual(expect.arrayContaining(["Scrambled words", "Home"]));
    expect(others).toEqual([]);
  });

  it("start a new sheet after twelve, after another game, and for a code of their own", async () => {
    const count = async (puzzles: GamePuzzle[], baseUrl?: string) =>
      (await laidOut(puzzles, { key: false, baseUrl })).length;
    expect(await count(Array(13).fill(jumbles[0]))).toBe(2);
    expect(await count([jumbles[0]!, POND, jumbles[1]!])).toBe(3);
    expect(await count(jumbles, "https://example.org/")).toBe(2);
  });

  it("are refused by number when they cannot be played", async () => {
    await expect(laidOut([POND, jumble("cat", "dog")])).rejects.toMatchObject({
      message: expect.stringMatching(/^Puzzle 2: .*not anagrams/),
      code: "sheet.in-puzzle",
      values: { number: 2, cause: { code: expect.any(String) } },
    });
  });
});

describe("a scramble sheet", () => {
  it("mixes every answer, and its key has the same mixes", async () => {
    const [sheet, key] = await laidOut(PLAYGROUND, { as: "scramble", wordBank: true });
    const rows = boxRowsOn(key!).map((row) => /^(\S+) (.*)$/.exec(row)!.slice(1));
    const answers = rows.map(([, answer]) => answer);
    expect(answers).toEqual(["TUG OF WAR", "MARBLES", "HOPSCOTCH", "LEAPFROG"]);
    for (const [mixed, answer] of rows) {
      expect(sorted(mixed!)).toBe(sorted(answer!));
      expect(mixed).not.toBe(answer!.replaceAll(" ", ""));
    }
    expect(boxRowsOn(sheet!)).toEqual(
      rows.map(([mix, word]) => `${mix} ${word!.replace(/\S/g, "_")}`),
    );
    expect(gridOn(sheet!)).toEqual([]);
  });

  it("keeps long words and long lists within the margins", async () => {
    const words = Array.from({ length: 30 }, (_, at) => [
      "abcdefghij".repeat(7).slice(at % 9, 2 * at + 12 - 7 * Number(at > 20)),
      "A clue",
    ]);
    const rounds = words.map(([answer, hint], row) => ({
      answer: answer!.toUpperCase(),
      hint: hint!,
      column: 0,
      row,
    }));
    const grid = rounds.map(({ answer }) => [...answer.padEnd(64, "Z")]);
    const pages = await pagesOf({ ...POND, grid, rounds }, { as: "scramble", wordBank: true });
    expect(pages.length).toBeGreaterThan(2);
    expect(layoutFaults(pages)).toEqual([]);
  });
});

describe("an answer", () => {
  it("keeps a phrase's breaks in its clue, boxes, word bank and key", async () => {
    const [sheet, key] = await laidOut(PLAYGROUND, { wordBank: true });
    expect(boxRowsOn(sheet!)[1]).toBe("T__ __ ___");
    const words = wordsOn(sheet!);
    expect(words).toContain("Pull the rope (3, 2, 3)");
    expect(words.slice(words.indexOf("Word bank") + 1).slice(0, 4)).toEqual([
      ...["HOPSCOTCH", "LEAPFROG", "MARBLES", "TUG OF WAR"],
    ]);
    expect(wordsOn(key!)).toContain("1. TUG OF WAR (3, 2, 3)");
  });

  it("wraps a long phrase between its words", async () => {
    const phrase = "counterrevolutionary telecommunications";
    const [sheet] = await laidOut(gameFrom({ [phrase]: "Long" }));
    expect(boxRowsOn(sheet!).slice(1)).toEqual(["C".padEnd(20, "_"), "_".repeat(18)]);
  });

  it.each([
    ["ırmak", "tr"],
    ["iğne", "tr"],
    ["κόσμος", "el"],
    ["straße", "de-a"],
  ])("is set in lower case as %s", async (word, language) => {
    const puzzle = gameFrom({ [word]: "Clue" }, language);
    const [sheet, key] = await laidOut(puzzle, { lowerCase: true, wordBank: true });
    expect(wordsOn(sheet!)).toContain(word);
    expect(wordsOn(key!)).toContain(`1. ${word}`);
    expect([...gridOn(sheet!), ...boxRowsOn(sheet!)].join("")).not.toMatch(/\p{Lu}/u);
  });

  it("that runs from the right has its boxes and its clue do so, on an English sheet", async () => {
    const puzzle = gameFrom({ "סוס ים": "דג קטן", כלב: "נובח" });
    const [sheet] = await laidOut(puzzle);
    expect(boxRowsOn(sheet!).slice(1)).toEqual(["__ __ס", "__כ"]);
    const clue = textOn(sheet!, "נובח");
    expect(clue).toMatchObject({ anchor: "right", direction: "rtl" });
    expect(clue.at[0]).toBeGreaterThan(sheet!.width - 70);
    expect(gridOn(sheet!)).toEqual(puzzle.grid.map((row) => row.join("")));
  });
});

it("says what to pass in place of something that is no puzzle", async () => {
  for (const wrong of [POND, [null], [{ kind: "chess" }]]) {
    await expect(makeWorksheets(wrong as never)).rejects.toMatchObject({
      code: "input.wrong-argument",
    });
  }
});
