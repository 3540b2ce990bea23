import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fullList, listFrom, shelf } from "../../test/library.ts";
import {
  listOfWords,
  type ReadingChoices,
  readSource,
  type SavedList,
  withReading,
  withRowChanged,
  withRowRemoved,
  withRowsAdded,
  withUnreadRow,
} from "./index.ts";

const CASES = new URL("../../test/fixtures/list-cases/", import.meta.url);
const bytesOf = (name: string) => new Uint8Array(readFileSync(new URL(name, CASES)));
const reread = async (list: SavedList, choices: ReadingChoices) =>
  withReading(list, await readSource(list.source!, choices));
const shown = ({ rows }: SavedList) => rows.map(({ text, clue }) => `${text}/${clue}`);

test("edited, added, removed and mended rows outlast every other reading", async () => {
  let list = await listFrom("word,clue\ndog,perro\ncat,gato\ncow,vaca\nH2O,agua");
  list = withRowRemoved(withRowChanged(list, 1, { clue: "It barks" }), 2);
  list = withRowsAdded(list, [
    { text: "hen", clue: "gallina" },
    { text: "oops", clue: "" },
  ]);
  list = withUnreadRow(withRowRemoved(list, 5), list.reading!.skipped[0]!);
  const own = ["hen/gallina", "H2O/agua"];
  expect(shown(list)).toEqual(["dog/It barks", "cow/vaca", ...own]);

  const swapped = await reread(list, { answerColumn: 2, clueColumn: 1 });
  expect(shown(swapped)).toEqual(["perro/It barks", "vaca/cow", "agua/H2O", ...own]);
  const headless = await reread(swapped, { header: false, answerColumn: 1 });
  expect(shown(headless)).toEqual(["word/clue", "dog/It barks", "cow/vaca", ...own]);
  expect(headless.reading!.skipped).toEqual([]);
});

test("a grid drawn by hand follows its rows into another reading", async () => {
  const list = withRowsAdded(await fullList(), [{ text: "hen", clue: "" }]);
  const choices = { header: false, answerColumn: 1 };
  expect((await reread(list, choices)).made).toBeNull();

  const sketch = { width: 3, height: 3, pins: [], tiles: [] };
  const game = { ...list.made!.games[0]!, rowIds: [1, 2, 3], sketch };
  const drawn = withRowRemoved({ ...list, made: { games: [game], refused: {} } }, 2);
  const { rows, made } = await reread(drawn, choices);
  expect(rows.map(({ text }) => text)).toEqual(["word", "café", "hen"]);
  expect(made!.games).toEqual([{ ...game, rowIds: [2, 3] }]);
});

test("an edit on another sheet waits aside, and comes back with its sheet", async () => {
  const all = await listFrom(bytesOf("../office/workbook.xlsx"));
  const [cover, first, second] = all.reading!.sheets;
  expect((await reread(all, { sheet: cover })).reading!.sheets).toEqual(all.reading!.sheets);
  const edited = withRowsAdded(withRowChanged(all, 1, { clue: "Mine" }), [
    { text: "extra", clue: "", group: all.rows[0]!.group },
  ]);
  const other = await reread(edited, { sheet: second });
  expect(shown(other).join()).not.toContain("Mine");
  expect(other.reading!.aside).toHaveLength(1);
  for (const choices of [{ sheet: first }, {}]) {
    const back = await reread(other, choices);
    expect([back.rows[0]!.clue, back.rows.at(-1)!.text]).toEqual(["Mine", "extra"]);
    expect(back.reading!.aside).toEqual([]);
  }
});

test("a title follows the reading until the author gives one, and a mended row joins its week", async () => {
  const list = await listFrom("Pets\ncat - Purrs\ndog - Barks\nhen - Clucks", { titleLine: true });
  expect(list.title).toBe("Pets");
  expect((await reread(list, { titleLine: false })).title).toBe("");
  expect((await reread({ ...list, title: "Mine" }, { titleLine: false })).title).toBe("Mine");

  const weeks = await listFrom(
    "week,word,clue\n1,cat,Pet\n1,H2O,Wet\n1,dog,Pal\n2,red,Hot\n2,tan,Brown",
  );
  const { rows } = withUnreadRow(weeks, weeks.reading!.skipped[0]!);
  expect(rows.at(-1)).toMatchObject({ text: "H2O", group: rows[0]!.group });
});

test("a list whose answers could be in any column waits for a choice", async () => {
  const list = await listFrom("dog,perro,chien\ncat,gato,chat\ncow,vaca,vache");
  expect(list).toMatchObject({ rows: [], reading: { answerColumn: null, columns: { length: 3 } } });
  expect(shown(await reread(list, { answerColumn: 3, clueColumn: 1 }))[0]).toBe("chien/dog");
  await expect(listFrom("123")).rejects.toThrow("no usable words");
});

test("whatever the reader makes of a list can be stored and opened again", async () => {
  const { library } = shelf();
  for (const name of readdirSync(CASES).filter((each) => !/\.json$|README/.test(each))) {
    const list = await listFrom(bytesOf(name));
    expect(await library.open(await library.add(list)).read(), name).toEqual(list);
  }
}, 60_000);

test("words with no source can be edited and removed, and a row keeps its part of speech", async () => {
  const list = listOfWords("", [
    { text: "cat", clue: "" },
    { text: "dog", clue: "" },
  ]);
  expect(withRowRemoved(withRowChanged(list, 2, { clue: "Pal" }), 1)).toEqual({
    ...list,
    rows: [{ id: 2, text: "dog", clue: "Pal" }],
  });
  const typed = await listFrom("run (v.)\nbear (n.)");
  const edited = withRowChanged(withRowChanged(typed, 1, { link: undefined }), 1, { text: "jog" });
  expect((await reread(edited, {})).rows[0]).toMatchObject({ text: "jog", partOfSpeech: "verb" });
});
