import {
  newSet,
  newSpell,
  SetRun,
  setWords,
  type TanglePuzzle,
  traceAnswers,
} from "@wordtangle/core";
import { isPicture, shownAnswer, stickerOf, wordsToSay } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { listFrom, shelf, storedVersion } from "../test/library.ts";
import { frozen } from "../test/sets.ts";
import { gameFrom } from "../test/worksheet-puzzles.ts";
import { pictureFinder } from "./clues/pictures.ts";
import { gamesOfList } from "./library/index.ts";
import { withLayout, withPictures, withYoungReaders } from "./library/internal.ts";
import { makeSet } from "./make/index.ts";
import { encodeSetCode, loadSet, readSetCode, setId } from "./sets/index.ts";
import { makeWorksheets } from "./worksheet/index.ts";
import { layOutWorksheets, type SheetOptions } from "./worksheet/pages.ts";

const WORDS = ["rabbit", "horse", "snail", "tiger", "sheep", "mouse", "whale"];
const ENTRIES = WORDS.map((answer, at) => ({ answer, clue: `Animal ${at}` }));

const runsForward = (puzzle: unknown): boolean =>
  traceAnswers(puzzle as TanglePuzzle).every(({ path }) =>
    path!
      .slice(1)
      .every(({ column, row }, at) => column + row > path![at]!.column + path![at]!.row),
  );

test("the switch makes small forward grids, and switching it off gives the list back", async () => {
  const rows = ENTRIES.map(({ answer, clue }) => `${answer},${clue}`).join("\n");
  const before = await gamesOfList(withLayout(await listFrom(rows), { seed: "1", perGame: 9 }));
  const young = await gamesOfList(withYoungReaders(before.list, true));
  expect(young.list.made!.games.map(({ rowIds }) => rowIds.length)).toEqual([4, 3]);
  expect([...before.puzzles, ...young.puzzles].map(runsForward)).toEqual([false, true, true]);
  const after = await gamesOfList(withYoungReaders(young.list, false));
  expect(after).toEqual(before);
  for (const [{ list }, version] of [
    [young, 2],
    [after, 1],
  ] as const) {
    const { library, files } = shelf();
    const reopened = await library.open(await library.add(list)).read();
    expect([storedVersion(files), reopened!.settings]).toEqual([version, list.settings]);
  }
});

test("a set carries the switch, in version 2 only when it is on", async () => {
  const { set } = await makeSet(ENTRIES, { seed: 1, settings: { young: true } });
  expect(set.games.map(runsForward)).toEqual([true, true]);
  const code = encodeSetCode(set);
  expect(code).toMatch(/^s2-/);
  expect(readSetCode(code).settings).toMatchObject({ young: true, lowerCase: true });
  const off = encodeSetCode(newSet(set.games, { settings: { young: false } }));
  expect(off).toMatch(/^s1-/);
  expect(off).toBe(encodeSetCode(newSet(set.games)));
});

test("the frozen set and list open for young readers, with their pictures", async () => {
  const { id, code, set, backup } = JSON.parse(frozen("young-readers-v2.json"));
  const clues = ["🐌", "It has stripes", "☀️"];
  const opened = readSetCode(code);
  expect(loadSet(JSON.parse(set))).toEqual(opened);
  expect([setId(opened), opened.settings.young]).toEqual([id, true]);
  expect(setWords(opened).map(({ clue }) => clue)).toEqual(clues);
  const { library } = shelf();
  await library.restore(backup);
  const list = (await library.open((await library.lists())[0]!.id).read())!;
  expect([list.settings.young, list.rows.map(({ clue }) => clue)]).toEqual([true, clues]);
  expect((await gamesOfList(list)).puzzles).toEqual(opened.games);
});

test("only open words are said, never a hidden one, and any ending earns a sticker", async () => {
  const runOf = async (as: "tangle" | "jumble" | "thread" | "spell", young = true) => {
    const options = { seed: 1, as, thread: "zoo", settings: { young } };
    return new SetRun((await makeSet(ENTRIES.slice(0, 3), options)).set, {
      name: "A",
      startedAt: 1,
    });
  };
  const said = (run: SetRun) => wordsToSay(run).map(({ answer }) => answer);
  const tangle = await runOf("tangle");
  expect(said(tangle)).toEqual(["RABBIT"]);
  expect(said(await runOf("jumble"))).toEqual(["RABBIT"]);
  expect(said(await runOf("thread"))).toEqual(["RABBIT", "HORSE"]);
  expect(said(await runOf("spell"))).toEqual([]);
  expect(said(await runOf("tangle", false))).toEqual([]);
  expect(stickerOf(tangle)).toBeNull();
  const games = [{ outcomes: ["missed", "missed", "missed"] as const }];
  expect(stickerOf(new SetRun(tangle.set, { name: "A", startedAt: 1, games }))).toSatisfy(
    isPicture,
  );
});

test("a picture is up to three emoji and nothing else", () => {
  for (const clue of ["🐈", "❤️", "👍🏽", "👩‍🚒", "🇫🇷", "3️⃣", "☀️ 🌻"])
    expect(clue).toSatisfy(isPicture);
  for (const clue of ["", "3", "#", "A 🐈", "🐈?", "🐈🐈🐈🐈"])
    expect(clue).not.toSatisfy(isPicture);
});

test("pictures match exactly, in the list's language, and replace no clue of the author's", async () => {
  const [english, spanish] = [(await pictureFinder())!, (await pictureFinder("es-MX"))!];
  expect(["Snail", "snails", "cancer", "gato"].map(english)).toEqual(["🐌", ...Array(3)]);
  expect(["el gato", "snail"].map(spanish)).toEqual(["🐈️", undefined]);
  expect(await pictureFinder("cy")).toBeNull();
  const list = await listFrom("word,clue\nsnail,\ntiger,It has stripes\nbecause,");
  const { list: pictured, added } = withPictures(list, english);
  expect([added, ...pictured.rows.map(({ clue }) => clue)]).toEqual([
    1,
    "🐌",
    "It has stripes",
    "",
  ]);
});

test("a list whose clues are emoji is read with them", async () => {
  const { rows } = await listFrom("cat,🐈\nsnail,🐌\nsun,☀️");
  expect(rows.map(({ clue }) => clue)).toEqual(["🐈", "🐌", "☀️"]);
});

const PICTURED = gameFrom({ snail: "🐌", tiger: "It has stripes" });

test.each(["puzzle", "scramble", "test"] as const)(
  "paper has large pictures and type: %s",
  async (as) => {
    const sizes = async (options: SheetOptions) => {
      const { marks } = (await layOutWorksheets([PICTURED], { as, ...options })).pages[0]!;
      const texts = marks.filter((mark) => mark.kind === "text");
      return ["🐌", "It has stripes"].map((clue) => texts.find(({ text }) => text === clue)!.size);
    };
    expect(await sizes({})).toEqual([30.25, 11]);
    expect(await sizes({ young: true })).toEqual([44, 16]);
  },
);

test("an answer's boxes keep the capital of its spelling, which its tiles do not show", async () => {
  const entries = [{ answer: "Monday", written: "Monday", clue: "After Sunday" }];
  const { games } = (await makeSet(entries, { seed: 1 })).set;
  const lettersOn = async (as: "puzzle" | "scramble", page: number) => {
    const { marks } = (await layOutWorksheets(games, { as, young: true })).pages[page]!;
    return marks.flatMap((mark) => (mark.kind === "text" && mark.text.match(/^\p{L}$/u)) || []);
  };
  expect((await lettersOn("puzzle", 0)).join("")).toMatch(/^[a-z]+M$/);
  expect((await lettersOn("scramble", 1)).join("")).toMatch(/^[a-z]{6}Monday$/);
});

test.each([
  ["said I was TV Monday", "said I was TV Monday"],
  ["SAID WAS DON'T Monday", "said was don't Monday"],
])("a test of %s shows its words as %s, on screen and paper", async (typed, shown) => {
  const puzzle = newSpell(typed.split(" ").map((text) => ({ text, clue: "" })));
  const set = newSet([puzzle], { settings: { young: true } });
  expect(setWords(set).map((word) => shownAnswer(set, word))).toEqual(shown.split(" "));
  const { pages } = await layOutWorksheets([puzzle], { as: "look-cover", young: true });
  const texts = pages[0]!.marks.flatMap((mark) => (mark.kind === "text" ? mark.text : []));
  expect(texts.join(" ")).toContain(shown);
});

test("a PDF embeds the pictures' font only for a picture @slow", async () => {
  const { PDFDocument } = await import("./generated/pdf-libraries.js");
  const hasFont = async (puzzle: TanglePuzzle) => {
    const { context } = await PDFDocument.load(await makeWorksheets([puzzle]));
    return context.enumerateIndirectObjects().join().includes("NotoEmoji");
  };
  expect([await hasFont(PICTURED), await hasFont(gameFrom({ snail: "Slow" }))]).toEqual([
    true,
    false,
  ]);
});
