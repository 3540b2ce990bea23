import { newSpell } from "@wordtangle/core";
import { expect, test } from "vitest";
import { cafe } from "../../test/stores.ts";
import { layOutPicture, layOutWorksheets, type Page, type TextMark } from "./pages.ts";
import { makeWorksheets } from "./worksheets.ts";

const WORDS = [
  { text: "l'école (f)", clue: "school" },
  { text: "le copain / la copine", clue: "friend" },
  { text: "CO2", clue: "" },
];
const marksOn = ({ marks }: Page) => marks.filter((mark): mark is TextMark => mark.kind === "text");
const textsOn = (page: Page) => marksOn(page).map(({ text }) => text);
const pagesOf = async (...args: Parameters<typeof layOutWorksheets>) =>
  (await layOutWorksheets(...args)).pages;
const many = (count: number, word = (at: number) => ({ text: `word${at}`, clue: `clue ${at}` })) =>
  newSpell(Array.from({ length: count }, (_, at) => word(at)));

test("Spell prints as a test with its clues, and only the key has its words", async () => {
  const [sheet, key] = (await pagesOf([newSpell(WORDS)])).map(textsOn);
  expect(sheet).toEqual(expect.arrayContaining(["Spelling test", "school", "friend", "3"]));
  expect(sheet.join()).not.toMatch(/école|copain|CO2/);
  expect(key).toEqual(expect.arrayContaining(WORDS.map(({ text }) => text)));
});

test("a dictation has plain lines, and every version has the order that is read out", async () => {
  const pages = await pagesOf([newSpell(WORDS, { prompt: "voice" })], { versions: 2 });
  const [sheet, , ...keys] = pages.map(textsOn);
  expect(sheet).toContain("Listen, and write each word on its line.");
  expect(sheet).not.toContain("school");
  for (const key of keys) expect(key.join()).toMatch(/école.*school.*copain.*CO2/);
  const [asked] = await pagesOf([newSpell(WORDS)], { versions: 2, dictation: true });
  expect(textsOn(asked)).toEqual(sheet);
});

test("each version of a test of clues has its own order, which its key follows", async () => {
  const pages = await pagesOf([many(10)], { versions: 2 });
  const [first, second, ...keys] = pages.map((page) =>
    textsOn(page).filter((text) => text.startsWith("clue")),
  );
  expect(first).not.toEqual(second);
  expect(keys).toEqual([first, second]);
});

test.each(["a4", "letter"] as const)(
  "ten words to learn, or twenty to test, fit one page of %s",
  async (paper) => {
    expect(await pagesOf([many(10)], { paper, as: "look-cover" })).toHaveLength(1);
    expect(await pagesOf([many(20)], { paper, key: false })).toHaveLength(1);
  },
);

test("Look, Cover, Write, Check runs over pages under its headings, with lines 10 mm high", async () => {
  const pages = await pagesOf([many(30)], { as: "look-cover" });
  expect(pages.map((page) => textsOn(page).includes("Cover and write"))).toEqual([
    true,
    true,
    true,
  ]);
  expect(pages.flatMap(textsOn).filter((text) => text.startsWith("word"))).toHaveLength(30);
  const [top, , base] = pages[1]!.marks.flatMap((mark) =>
    mark.kind === "path" ? mark.points[0]![1] : [],
  );
  expect(((base! - top!) / 72) * 25.4).toBeCloseTo(10, 0);
});

test("the games of one list share a sheet, and another list's have their own", async () => {
  const games = ["Pets (1 of 2)", "Pets (2 of 2)", "Farm"].map((title) => ({ ...cafe(), title }));
  const pages = await pagesOf(games, { as: "look-cover", lowerCase: true });
  expect(
    pages.map((page) => [page.title, textsOn(page).filter((text) => text === "café").length]),
  ).toEqual([
    ["Pets", 2],
    ["Farm", 1],
  ]);
});

test.each(["look-cover", "test"] as const)(
  "%s begins at the right for Arabic words",
  async (as) => {
    const puzzle = newSpell([{ text: "مدرسة", clue: "مكان للتعلم" }]);
    const [page] = await pagesOf([puzzle], { as });
    const clue = marksOn(page!).find(({ text }) => text === "مكان للتعلم")!;
    expect([clue.anchor, clue.at[0] > 500]).toEqual(["right", true]);
    expect(textsOn(await layOutPicture(puzzle, { as, key: true }))).toContain("مدرسة");
  },
);

test.each(["look-cover", "test"] as const)(
  "%s keeps the longest words and clues on the paper",
  async (as) => {
    const puzzle = many(3, (at) => ({
      text: "wide word ".repeat(20).slice(at),
      clue: "A long clue. ".repeat(76),
    }));
    for (const page of await pagesOf([puzzle], { as })) {
      const points = page.marks.flatMap((mark) => (mark.kind === "path" ? mark.points : [mark.at]));
      expect(Math.max(...points.map(([x]) => x))).toBeLessThan(page.width - 41);
      expect(Math.max(...points.map(([, y]) => y))).toBeLessThan(page.height - 41);
    }
  },
);

test("a PDF names the answer whose letter it lacks", async () => {
  await expect(
    makeWorksheets([newSpell([{ text: "hill" }, { text: "yama (山)" }])]),
  ).rejects.toThrow(/山.*answer 2/);
});
