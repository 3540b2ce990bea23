import assert from "node:assert/strict";
import type { TanglePuzzle } from "@wordtangle/core";
import { arrangeTangle, InputError } from "@wordtangle/core";
import { expect, test } from "vitest";
import { fullList, shelf, titlesIn } from "../../test/library.ts";
import { mutateJson, UNSAFE } from "../../test/robustness/mutate.ts";
import { run, TIMEOUT } from "../../test/robustness/runs.ts";
import { frozen } from "../../test/sets.ts";
import { memoryStore } from "../../test/stores.ts";
import {
  type FirstDraft,
  gamesOfList,
  Library,
  listFromDraft,
  listOfWords,
  readSource,
  withReading,
} from "./index.ts";

const BACKUP = frozen("library-v1.jsonl");
const BY_HAND = frozen("library-v1-sketch.jsonl");

test("a version 1 backup opens whole", async () => {
  const { library } = shelf();
  expect(await library.restore(BACKUP)).toEqual({ added: 3, known: 0, problems: [] });
  expect((await library.backUp()).text).toBe(BACKUP);
  expect(await library.open("term").read()).toMatchObject({
    title: "Autumn",
    source: { name: "term.csv", content: expect.any(Uint8Array) },
    rows: [{ text: "café", clue: "For a cup", group: "Week 1", edited: ["clue"] }, {}, {}, {}],
    settings: { undos: 2, wordBank: true, locale: "fr" },
    made: { games: [{ puzzle: { kind: "tangle" }, group: "Week 1" }, { group: "Week 2" }] },
  });
  expect(await library.sets("term")).toMatchObject([{ results: [expect.stringMatching(/^r1-/)] }]);
});

test("a grid that was edited by hand keeps its pins and tiles", async () => {
  const { library } = shelf();
  await library.restore(BY_HAND);
  const listIn = (backup: string) => JSON.parse(backup.split("\n")[1]!);
  expect(listIn((await library.backUp()).text)).toEqual(listIn(BY_HAND));
  expect((await library.open("by-hand").read())!.made!.games[0]!.sketch).toMatchObject({
    pins: [{ letters: [..."ROW"], path: [{ row: 2 }, { row: 1 }, { column: 1, row: 1 }] }],
    tiles: [{ column: 3, row: 2, letter: "Ñ" }],
  });
});

test("a version 2 list gives back the edit and the drawing that wait in it", async () => {
  const { library } = shelf();
  await library.restore(frozen("library-v2.jsonl"));
  const stored = (await library.open("river").read())!;
  const reading = await readSource(stored.source!, { answerColumn: 1, clueColumn: 2 });
  const layout = { ...stored.layout, kind: "tangle" } as const;
  const { list } = await gamesOfList(withReading({ ...stored, layout }, reading));
  expect(list.rows[0]).toMatchObject({ text: "otter", clue: "It floats on its back" });
  expect(list.made!.games[0]).toMatchObject({
    puzzle: { grid: (stored.drawings![0]!.puzzle as TanglePuzzle).grid },
    sketch: { pins: [{ letters: [..."OTTER"] }] },
  });
});

test("restoring replaces nothing, adds missing results, and changes nothing a second time", async () => {
  const { library } = shelf();
  const [kept, changed, deleted] = [
    await fullList("Kept"),
    await fullList("Old"),
    await fullList("Gone"),
  ];
  const ids = [await library.add(kept), await library.add(changed), await library.add(deleted)];
  await library.addResults(ids[1]!, "s1-a", ["r1-a", "r1-b"]);
  const { text } = await library.backUp();
  await library.rename(ids[1]!, "New");
  await library.removeResult(ids[1]!, "s1-a", "r1-b");
  await library.delete(ids[2]!);
  expect((await library.backUp()).lists).toBe(2);

  const resaved = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await library.restore(resaved)).toEqual({ added: 2, known: 1, problems: [] });
  expect(await library.restore(text)).toEqual({ added: 0, known: 3, problems: [] });
  expect(await titlesIn(library)).toEqual(["Gone", "Kept", "New", "Old"]);
  const copy = (await library.lists()).find(({ copy }) => copy === "backup")!;
  expect(await library.open(copy.id).read()).toEqual(changed);
  expect(await library.allSets()).toMatchObject([{ listId: ids[1], results: ["r1-a", "r1-b"] }]);
});

test("a full store takes whole lists, names the others, and takes those once there is room", async () => {
  const { library: whole } = shelf();
  for (const title of ["One", "Two", "Three"]) await whole.add(await fullList(title));
  await whole.add(listOfWords("", [{ text: "cat", clue: "" }]));
  const { text } = await whole.backUp();
  const files = new Map<string, string>();
  const inner = memoryStore(files);
  // A list with a source takes two keys, so there is room for one and a half.
  let room = 3;
  const write = (key: string, text: string) =>
    files.size < room ? inner.write(key, text) : Promise.reject(new Error("Full"));
  const library = new Library({ ...inner, write });
  expect(await library.restore(text)).toMatchObject({
    added: 2,
    problems: ["Two", "Three"].map((title) => ({ code: "backup.no-room", values: { title } })),
  });
  expect([await titlesIn(library), library.unsaved(), files.size]).toEqual([["", "One"], [], 3]);
  room = 9;
  expect(await library.restore(text)).toEqual({ added: 2, known: 2, problems: [] });
});

test("a file that is cut short gives up its whole lists, and other files are refused", async () => {
  const { library } = shelf();
  const [header, first, second] = BACKUP.split("\n");
  expect(await library.restore(`${header}\n\n${first}\n${second!.slice(0, 90)}`)).toMatchObject({
    added: 1,
    problems: [{ code: "backup.list-skipped", line: 4 }, { code: "backup.cut-short" }],
  });
  await expect(library.restore("cat,dog", "a.csv")).rejects.toThrow("a.csv: This is not a backup");
  await expect(library.restore(BACKUP.replace(":1,", ":2,"))).rejects.toThrow("update WordTangle");
  await expect(library.restore(header + "\nx".repeat(1e5))).rejects.toThrow("not a backup");
});

test("a mutated backup is restored soundly or refused @slow", { timeout: TIMEOUT }, async () => {
  const [header, ...lines] = BACKUP.trim().split("\n");
  lines.push(BY_HAND.split("\n")[1]!);
  const share = await run("backup", 60_000, async (dice) => {
    const start = dice.oneIn(20) ? mutateJson(header!, dice) : header;
    const { library } = shelf();
    const restored = await library
      .restore(`${start}\n${mutateJson(dice.pick(lines), dice)}`)
      .catch((error) => assert(error instanceof InputError));
    for (const { message } of restored?.problems ?? []) assert.doesNotMatch(message, UNSAFE);
    if (!restored?.added) return "refused";
    for (const { id } of await library.lists()) {
      const { title, rows, made } = (await library.open(id).read())!;
      assert.doesNotMatch(
        [title, ...rows.flatMap(({ text, clue }) => [text, clue])].join(),
        UNSAFE,
      );
      for (const { puzzle, sketch } of made?.games ?? []) {
        if (sketch && puzzle.kind === "tangle") arrangeTangle(puzzle, sketch, { seed: 1 });
      }
    }
    const again = await library.restore((await library.backUp()).text);
    assert.deepEqual(again, { added: 0, known: restored.added, problems: [] });
    return "read";
  });
  expect(Math.min(share("read"), share("refused"))).toBeGreaterThan(0.05);
});

const DRAFT: FirstDraft = JSON.parse(frozen("browser-profile-v1.json"), (_, value) =>
  value?.Uint8Array ? new Uint8Array(Buffer.from(value.Uint8Array, "latin1")) : value,
).indexedDB[1].entries[0][1];

async function adopted(draft: FirstDraft) {
  const { library } = shelf();
  return (await library.open(await library.add(await listFromDraft(draft))).read())!;
}

test("release 1's draft becomes a list with the same rows, options and grid", async () => {
  const { rows, layout, made, list } = DRAFT;
  expect(await adopted(DRAFT)).toMatchObject({
    ...{ rows, layout, made, source: list!.source, settings: { undos: 2 }, stale: false },
    reading: { notes: list!.reading.notes.map((message) => ({ message })), removed: [] },
  });
  const asking = { ...list!, reading: { ...list!.reading, answerColumn: null, clueColumn: null } };
  expect(await adopted({ ...DRAFT, list: asking })).toMatchObject({
    rows,
    reading: { answerColumn: null },
  });
  const unclued = { ...list!, reading: { ...list!.reading, clueColumn: null } };
  expect((await adopted({ ...DRAFT, list: unclued })).rows[0]!.edited).toEqual(["clue"]);
  const unread = { ...DRAFT, pasted: "cat", list: null, rows: [], made: null };
  expect(await adopted(unread)).toMatchObject({ pasted: "cat", reading: null });
});

test("the edits in release 1's draft outlast a new reading", async () => {
  const [otter, cafe, vole] = DRAFT.rows;
  const rows = [
    { ...otter!, clue: "Mine" },
    { ...cafe!, text: "bistro" },
    vole!,
    { id: 4, text: "reed", clue: "" },
  ];
  const skipped = [{ line: 9, text: "H2O", answer: "H2O", clue: "", reason: "A digit." }];
  const reading = { ...DRAFT.list!.reading, skipped };
  const made = { games: [], refused: { 4: "Too short." } };
  const list = await adopted({ ...DRAFT, rows, made, list: { ...DRAFT.list!, reading } });
  expect(list.made!.refused[4]!.message).toBe("Too short.");
  expect(list.reading!.skipped).toMatchObject([{ detail: { message: "A digit." } }]);
  expect(withReading(list, await readSource(list.source!)).rows).toMatchObject(rows);

  const source = { name: "Your list", content: "123" };
  expect((await adopted({ ...DRAFT, list: { source, reading } })).rows).toEqual(DRAFT.rows);
});
