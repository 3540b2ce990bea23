import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listFrom, shelf, storedVersion } from "../../test/library.ts";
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
import { openSource, withGroupTitle } from "./internal.ts";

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
  expect(shown(swapped)).toEqual(["It barks/dog", "vaca/cow", "gallina/hen", "agua/H2O"]);
  const headless = await reread(swapped, { header: false, answerColumn: 1 });
  expect(shown(headless)).toEqual(["word/clue", "dog/It barks", "cow/vaca", ...own]);
  expect(headless.reading!.skipped).toEqual([]);
});

const columns = (answerColumn: number, clueColumn: number | "none") => ({
  answerColumn,
  clueColumn,
});

test("an edit belongs to its source column, and is stored in the oldest version that holds it", async () => {
  const list = withRowChanged(await listFrom("perro,dgo,chien\ngato,cat,chat", columns(1, 2)), 1, {
    clue: "dog",
  });
  const [swapped, french] = [await reread(list, columns(2, 1)), await reread(list, columns(1, 3))];
  expect([shown(swapped)[0], shown(french)[0]]).toEqual(["dog/perro", "perro/chien"]);
  for (const [each, version] of [
    [swapped, 1],
    [french, 2],
  ] as const) {
    const { library, files } = shelf();
    const stored = await library.open(await library.add(each)).read();
    expect(storedVersion(files)).toBe(version);
    expect(shown(await reread(stored!, columns(3, 2)))[0]).toBe("chien/dog");
    expect(await shelf().library.restore((await library.backUp()).text)).toMatchObject({
      added: 1,
    });
  }
});

test("whichever columns are chosen, choosing the first ones again gives the first rows", async () => {
  let list = await listFrom("perro,d0g,chien\ngato,cat,chat\nvaca,cow,vache", columns(1, 2));
  list = withRowChanged(withRowChanged(list, 1, { clue: "dog" }), 2, { text: "gata", link: "x" });
  list = withRowsAdded(withRowRemoved(list, 3), [{ text: "pato", clue: "duck" }], 1);
  expect(shown(await reread(list, columns(2, 1)))).toEqual(["dog/perro", "duck/pato", "cat/gata"]);
  const choice = fc.shuffledSubarray([1, 2, 3], { minLength: 1, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.array(choice, { maxLength: 5 }), async (choices) => {
      let next = list;
      for (const [answers, clues] of choices)
        next = await reread(next, columns(answers!, clues ?? "none"));
      const back = await reread(next, columns(1, 2));
      expect([shown(back), back.reading!.aside]).toEqual([shown(list), []]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("an added word stays in its week through every choice of sheet or headings", async () => {
  const all = await listFrom(bytesOf("../office/workbook.xlsx"));
  const weeksOf = ({ rows }: SavedList) => rows.map(({ text, group }) => `${group}: ${text}`);
  for (const sheet of ["Animals", "Facts"]) {
    const own = all.rows.findLastIndex(({ place }) => place!.startsWith(sheet));
    const list = withRowsAdded(
      all,
      [{ text: "extra", clue: "Mine", group: all.rows[own]!.group }],
      own + 1,
    );
    const here = await reread(list, { sheet });
    const elsewhere = await reread(here, { sheet: "Typed" });
    expect([here, elsewhere].map((each) => shown(each).includes("extra/Mine"))).toEqual([
      true,
      false,
    ]);
    expect(weeksOf(await reread(elsewhere, {}))).toEqual(weeksOf(list));
  }

  const typed = await listFrom(
    "## Pets\ncat - Purrs\ndog - Barks\n## Hues\nred - Hot\ntan - Brown",
  );
  const list = withGroupTitle(
    withRowsAdded(typed, [{ text: "hen", clue: "", group: "Pets" }], 2),
    "Pets",
    "Farm",
  );
  expect(weeksOf(await reread(await reread(list, { headings: false }), {}))).toEqual(weeksOf(list));
});

test("a sheet whose columns are not the first sheet's is not taken for a swap", async () => {
  const all = await listFrom(bytesOf("../office/workbook.xlsx"));
  const edited = all.rows.reduce((list, { id }) => withRowChanged(list, id, { clue: "Mine" }), all);
  for (const sheet of new Set(all.rows.map(({ place }) => place!.split(":")[0]))) {
    const { rows } = await reread(edited, { sheet });
    expect(new Set(rows.map(({ clue }) => clue)), sheet).toEqual(new Set(["Mine"]));
  }
});

test("a mended entry that shares its line is added once", async () => {
  const list = await listFrom("cat, H2O, dog, hen, cow");
  const mended = withRowChanged(withUnreadRow(list, list.reading!.skipped[0]!), 5, {
    text: "water",
  });
  const again = await reread(mended, {});
  expect([shown(again), again.reading!.skipped]).toEqual([shown(mended), []]);
});

test("a file's name is its list's title, until the file or the author gives another", async () => {
  const content = new TextEncoder().encode("Pets\ncat - Purrs\ndog - Barks");
  const list = await openSource({ name: "Autumn.txt", content }, { titleLine: false });
  expect(list.title).toBe("Autumn");
  expect((await reread(list, { titleLine: true })).title).toBe("Pets");
  expect((await reread({ ...list, title: "" }, { titleLine: false })).title).toBe("");
  expect((await openSource({ name: "Your list", content: "cat" })).title).toBe("");
});

test("an edit on another sheet waits aside, and comes back with its sheet", async () => {
  const all = await listFrom(bytesOf("../office/workbook.xlsx"));
  const [cover, first, second] = all.reading!.sheets;
  expect((await reread(all, { sheet: cover })).reading!.sheets).toEqual(all.reading!.sheets);
  const edited = withRowsAdded(
    withRowChanged(all, 1, { clue: "Mine" }),
    [{ text: "extra", clue: "", group: all.rows[0]!.group }],
    1,
  );
  const other = await reread(edited, { sheet: second });
  expect(shown(other).join()).not.toContain("Mine");
  expect(other.reading!.aside).toHaveLength(2);
  for (const choices of [{ sheet: first }, {}]) {
    const back = await reread(other, choices);
    expect([back.rows[0]!.clue, back.rows[1]!.text]).toEqual(["Mine", "extra"]);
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
