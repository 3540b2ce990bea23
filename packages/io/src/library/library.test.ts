import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { DAY, fullList, shelf, titlesIn } from "../../test/library.ts";
import { memoryStore } from "../../test/stores.ts";
import { folderStore } from "../node/index.ts";
import { Library, listOfWords, newList } from "./index.ts";
import { matchingLists, matchingRows, withHiddenWord } from "./internal.ts";

const named = (title: string) => listOfWords(title, [{ text: "cat", clue: "Pet" }]);

test("a list comes back whole, and its edits leave one version and one source", async () => {
  const { library, files } = shelf();
  const list = await fullList();
  const opened = library.open("a");
  expect(await opened.read()).toBe(null);
  await Promise.all(["One", "Two", "Café"].map((title) => opened.save({ ...list, title })));
  expect(await opened.read()).toBe(null);
  expect([...files.keys()].map((key) => key.split("/")[0]).sort()).toEqual(["lists", "sources"]);
  expect(await shelf(files).library.open("a").read()).toEqual(list);
  expect(await library.lists()).toMatchObject([{ id: "a", words: ["café", "row"] }]);
  expect(() => library.open("../a")).toThrow("For id, pass");
});

test("lists are renamed, duplicated, deleted, brought back, and erased after 30 days", async () => {
  const { library, files, state } = shelf();
  const id = await library.add(await fullList());
  await library.addResults(id, "s1-a", ["r1-a"]);
  await library.rename(id, "Week\n1");
  const copy = (await library.duplicate(id, "Week 2"))!;
  expect(await library.open(copy).read()).toEqual({
    ...(await library.open(id).read()),
    title: "Week 2",
  });
  expect([await library.sets(copy), await library.duplicate("none", "")]).toEqual([[], null]);
  await library.rename("none", "Nothing");

  for (const each of [id, copy]) await library.delete(each);
  expect(await titlesIn(library)).toEqual([]);
  await library.bringBack(id);
  expect(await titlesIn(library)).toEqual(["Week 1"]);
  await library.rename(copy, "Still open in a tab");
  await library.delete(id);
  state.clock += 29 * DAY;
  await library.eraseOld();
  expect(await library.lists({ deleted: true })).toHaveLength(2);
  state.clock += 2 * DAY;
  await library.eraseOld();
  expect(await titlesIn(library)).toEqual(["Still open in a tab"]);
  expect([...files.keys()].filter((key) => key.includes(id))).toEqual([`erased/${id}/mark.json`]);
});

test("an erased list stays erased, whatever a tab that holds it saves, until it is restored", async () => {
  const { library, files, state } = shelf();
  const list = await fullList();
  const id = await library.add(list);
  const { text } = await library.backUp();
  const [open, closing] = [shelf(files), shelf(files)];
  const held = [open.library.open(id), closing.library.open(id)];
  for (const each of held) await each.read();
  closing.state.full = true;
  await held[1]!.save({ ...list, title: "Rescued" }).catch(() => {});
  await library.erase(id);

  await expect(held[0]!.save({ ...list, title: "Edited" })).rejects.toThrow("has been erased");
  expect([files.size, open.library.unsaved()]).toEqual([1, []]);
  await library.retry(closing.library.unsaved());
  expect([await titlesIn(library), files.size, await library.wasErased(id)]).toEqual([[], 1, true]);

  await library.restore(text);
  expect([await titlesIn(library), await library.wasErased(id)]).toEqual([["Café"], false]);
  state.full = true;
  await library.erase(id);
  state.full = false;
  await library.open(id).save(named("New under an old id"));
  expect(await titlesIn(library)).toEqual(["New under an old id"]);
});

test("a list is found by its weeks, suggested clues, ties and hidden words", async () => {
  const { library } = shelf();
  const rows = [
    { id: 1, text: "rain", clue: "", suggestion: "It falls", link: "rainbow", group: "Météo" },
  ];
  await library.add(withHiddenWord({ ...named("Found"), rows }, "Météo", "arc"));
  await library.add(named("Other"));
  const lists = await library.lists();
  for (const search of ["METEO", "falls rain", "rainbow", "arc"]) {
    expect(matchingLists(lists, search), search).toMatchObject([{ title: "Found" }]);
  }
  expect(["meteo ", "it falls", "snow"].map((search) => matchingRows(rows, search).length)).toEqual(
    [1, 1, 0],
  );
});

test("results stay with their set, in order and once, from any tab", async () => {
  const { library, files } = shelf();
  await library.keepSet("a", "s1-old");
  await library.keepSet("a", "s1-new");
  await library.keepSet("b", "s1-other");
  await Promise.all([
    library.addResults("a", "s1-old", ["r1-z", "r1-y", "r1-z"]),
    shelf(files).library.addResults("a", "s1-old", ["r1-x"]),
  ]);
  await library.addResults("a", "s1-old", ["r1-z", "r1-w"]);
  await library.removeResult("a", "s1-old", "r1-w");
  expect(await library.sets("a")).toMatchObject([
    { code: "s1-new", results: [] },
    { code: "s1-old", results: ["r1-x", "r1-z", "r1-y"] },
  ]);
  files.set("sets/c/damaged.json", "[1");
  expect(await library.allSets()).toHaveLength(3);
  await expect(library.keepSet("a", "two words")).rejects.toThrow("not the code");
});

test("a tab that has fallen behind overwrites nothing", async () => {
  const { library, state } = shelf();
  const list = await fullList();
  const id = await library.add(list);
  const [older, newer] = [library.open(id), library.open(id)];
  await Promise.all([older.read(), newer.read()]);
  await Promise.all([older.save(list), newer.save(list)]);
  expect(await titlesIn(library)).toEqual(["Café"]);

  await newer.save({ ...list, title: "Newer" });
  await older.save({ ...list, title: "Older" });
  const lists = await library.lists();
  expect(lists).toMatchObject([
    { id, title: "Older" },
    { title: "Newer", copy: "other-tab" },
  ]);
  expect(await library.open(lists[1]!.id).read()).toEqual({ ...list, title: "Newer" });
  expect([state.splits, (await newer.read())!.title]).toEqual([1, "Older"]);
});

test("a full store keeps the old version, and the new one is held, backed up and stored later", async () => {
  const { library, files, state } = shelf();
  const opened = library.open("a");
  await opened.save(named("Stored"));
  state.full = true;
  const list = await fullList();
  for (const title of ["x", "y", "Held"])
    await expect(opened.save({ ...list, title })).rejects.toThrow("Full");
  expect(await titlesIn(library)).toEqual(["Held"]);
  expect(await titlesIn(shelf(files).library)).toEqual(["Stored"]);
  expect((await library.backUp()).text).toContain('"Held"');
  expect(library.unsaved()).toHaveLength(2);

  const next = shelf(files);
  await next.library.retry(library.unsaved());
  expect(await next.library.open("a").read()).toEqual({ ...list, title: "Held" });
  expect([files.size, next.library.unsaved()]).toEqual([2, []]);
});

test("however tabs, refusals and readings interleave, an edit lasts until one made on it replaces it", async () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom("edit", "edit", "read", "fill", "list"));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25 }), async (steps) => {
      const { library, files } = shelf();
      const id = await library.add(named("0"));
      const tabs = [0, 1, 2].map(() => shelf(files));
      const held = tabs.map((tab) => tab.library.open(id));
      const titles = await Promise.all(held.map(async (each) => (await each.read())!.title));
      const wanted = new Set(["0"]);
      for (const [at, [tab, action]] of steps.entries()) {
        const { state } = tabs[tab]!;
        state.clock += at * DAY;
        if (action === "fill") state.full = !state.full;
        if (action === "list") await tabs[tab]!.library.lists();
        if (action === "read") titles[tab] = (await held[tab]!.read())?.title ?? titles[tab]!;
        if (action !== "edit") continue;
        wanted.delete(titles[tab]!);
        titles[tab] = String(at + 1);
        wanted.add(titles[tab]);
        await held[tab]!.save(named(titles[tab])).catch(() => {});
      }
      await library.retry(tabs.flatMap((tab) => tab.library.unsaved()));
      expect(await titlesIn(library)).toEqual(expect.arrayContaining([...wanted]));
    }),
    { seed: 1, numRuns: 300 },
  );
}, 60_000);

test.each([
  ["a later version", '"version":1', '"version":3', "version 3; update"],
  ["an unknown field", '"stale":', '"stars":3,"stale":', "list.stars, that this version"],
  ["an unknown game", '"puzzle":{"kind":"tangle"', '"puzzle":{"kind":"maze"', "update"],
  ["a broken grid", '"CAFÉ","ROWN"', '"CAFE","ROWN"', "CAFÉ"],
  ["damage", '"rows":[', '"rows":', "not complete JSON"],
])("a list with %s is refused, left as it is, and backed up", async (_, from, to, reason) => {
  const { library, files } = shelf();
  const id = await library.add(await fullList());
  const [key, text] = [...files].find(([name]) => name.startsWith("lists/"))!;
  expect(text).toContain(from);
  files.set(key, text.replace(from, to));
  const before = [...files];
  await expect(library.open(id).read()).rejects.toThrow(reason);
  await expect(library.rename(id, "Lost")).rejects.toThrow("cannot be opened");
  const { text: backup, lists } = await library.backUp();
  const { document } = JSON.parse(backup.split("\n")[1]!);
  expect(typeof document === "string" ? document : JSON.stringify(document)).toBe(files.get(key));
  expect([lists, [...files]]).toEqual([1, before]);
  expect(await shelf().library.restore(backup)).toMatchObject({
    added: 0,
    problems: [{ line: 2 }],
  });
});

test("unread text is a list too, and a list outlives the loss of its source", async () => {
  const { library, files } = shelf();
  await library.add({ ...newList(), pasted: "cat\n\ndog" });
  const id = await library.add(await fullList());
  for (const key of files.keys()) if (key.startsWith("sources/")) files.delete(key);
  expect((await library.lists())[1]!.words).toEqual(["cat", "dog"]);
  expect(await library.open(id).read()).toMatchObject({ source: null, rows: { length: 2 } });
  expect(await shelf().library.restore((await library.backUp()).text)).toMatchObject({ added: 2 });
});

test("an unreadable list can be deleted, and a save that begins during a read outranks it", async () => {
  const { library, files } = shelf(new Map([["lists/broken/a.json", "{"]]));
  expect(await library.lists()).toMatchObject([{ id: "broken", fault: { code: "data.not-json" } }]);
  files.set("lists/broken/b.json", "[]");
  await library.delete("broken");
  expect(await library.lists()).toEqual([]);

  const opened = library.open(await library.add(named("Stored")));
  const reading = opened.read();
  await Promise.resolve();
  await opened.save(named("Typed"));
  expect(await reading).toBe(null);
  expect(await titlesIn(library)).toEqual(["Stored", "Typed"]);
});

test("a library can be kept in a folder", async () => {
  const folder = mkdtempSync(join(tmpdir(), "wordtangle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const library = new Library(folderStore(folder));
  const id = await library.add(await fullList());
  await library.rename(id, "Filed");
  await library.addResults(id, "s1-a", ["r1-a"]);
  for (const notAnId of ["", ".."]) await library.erase(notAnId);
  expect(await library.restore((await library.backUp()).text)).toMatchObject({ known: 1 });
  expect([await titlesIn(library), await library.sets(id)]).toMatchObject([
    ["Filed"],
    [{ results: ["r1-a"] }],
  ]);
});

test("an edit is never given to `writeAll`, which need not wait for the disk", async () => {
  const library = new Library({ ...memoryStore(), writeAll: () => expect.unreachable() });
  await library.rename(await library.add(await fullList()), "Safe");
  expect(await titlesIn(library)).toEqual(["Safe"]);
});
