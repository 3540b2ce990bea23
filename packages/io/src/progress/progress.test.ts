import { computeStats } from "@wordtangle/core";
import { describe, expect, test } from "vitest";
import { cafe, memoryStore, player, press, WIN } from "../../test/stores.ts";
import { exportProgress, importProgress, type Progress } from "../index.ts";

const DAILY = { daily: "2026-12-25" };
const ID = "tangle-2026-12-25";
const statsOf = async (progress: Progress) =>
  computeStats(await progress.results(), "tangle", "2026-12-25");
const exported = async (progress: Progress) => (await exportProgress(progress)).text;
const logs = (store) =>
  [...store.files.values()]
    .map((text) =>
      JSON.parse(text)
        .moves.map((move) => move[0])
        .join(""),
    )
    .sort();

test("a game resumes exactly, spent undos included, and the latest comes first", async () => {
  const { progress, store } = player();
  const first = await press(progress.begin(cafe()), "e");
  await press(progress.begin(cafe()), "e");
  await press(progress.begin(cafe()), WIN);
  await press(first, "sue");
  const games = await player(store).progress.unfinished();
  expect(games).toHaveLength(2);
  expect(games[0].playthrough.getView()).toEqual(first.playthrough.getView());
  expect(games[0].playthrough.getView().undos.O).toBe(1);
  expect(logs(store)).toEqual(["e", WIN, "esue"]);
});

test("starting a game reads no other game", async () => {
  const { progress, store } = player();
  await press(progress.begin(cafe()), WIN);
  const read = [];
  const watched = {
    ...store,
    entries: async (prefix) => (read.push(prefix) ? store.entries(prefix) : []),
  };
  expect(await player(watched).progress.find(ID)).toBeNull();
  expect(read).toEqual([`playing/${ID}/`, `finished/${ID}/`]);
});

test("a kill between any two store operations loses no shown move and doubles no game", async () => {
  for (let allowed = 0; allowed <= 10; allowed++) {
    const store = memoryStore();
    let left = allowed;
    let shown = 0;
    await new Promise((killed) => {
      const dying =
        (operation) =>
        (...args) =>
          left-- > 0 ? operation(...args) : new Promise(() => killed(null));
      const game = player({
        ...store,
        write: dying(store.write),
        remove: dying(store.remove),
      }).progress.begin(cafe(), DAILY);
      (async () => {
        for (const key of WIN) shown = (await press(game, key)).record.moves.length;
      })().then(killed);
    });
    const { progress } = player(store);
    const game = (await progress.find(ID)) ?? progress.begin(cafe(), DAILY);
    expect(game.record.moves.length).toBeGreaterThanOrEqual(shown);
    await press(game, WIN.slice(game.record.moves.length));
    expect(await statsOf(progress)).toMatchObject({ played: 1, won: 1 });
    expect(await progress.unfinished()).toEqual([]);
  }
});

test("two players of one game keep both their ways, and it counts once", async () => {
  const { progress, store } = player();
  const here = await press(progress.begin(cafe(), DAILY), "e");
  const there = await player(store).progress.find(ID);
  await Promise.all([press(here, "e"), press(there, "su")]);
  expect(logs(store)).toEqual(["ee", "esu"]);
  expect((await progress.find(ID)).record.moves).toHaveLength(3);
  await press(here, "eee");
  expect(await progress.unfinished()).toEqual([]);
  await press(there, "eeee");
  expect(await statsOf(progress)).toMatchObject({
    played: 1,
    streak: 1,
    chart: [1, 0, 0, 0, 0, 0],
  });
  expect((await progress.find(ID)).record.moves).toHaveLength(5);
});

test.each<[string, (text: string) => string, string]>([
  ["cut short", (text) => text.slice(0, 50), "not complete JSON"],
  ["newer", (text) => text.replace('"version":1', '"version":2'), "save version 2; update"],
  ["against the rules", (text) => text.replace('["e"]', '["n"]'), "Move 1 breaks the rules"],
  ["of the other game", (text) => text.replace('["e"]', '["swap 0 1"]'), "Move 1 is not a move"],
  ["on a broken grid", (text) => text.replace('"ROWN"', '"XOWN"'), "holds X, not R"],
  ["with a path for an id", (text) => text.replace(/"id":"/, '"id":"../'), "field id"],
  ["not an object", () => "7", "not something that WordTangle wrote"],
])("a save that is %s is kept, reported once and skipped", async (_, damage, message) => {
  const { progress, store, warnings } = player();
  await press(progress.begin(cafe()), "e");
  const [[key, text]] = store.files;
  store.files.set(key, damage(text));
  await press(progress.begin(cafe()), "ee");
  await progress.unfinished();
  expect(await progress.unfinished()).toHaveLength(1);
  expect(store.files.get(key)).toBe(damage(text));
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

describe("when the store fails", () => {
  const refuse = () => Promise.reject(new Error("The disk is full."));

  test("play goes on with one warning, and can still be exported", async () => {
    const { progress, warnings } = player({ entries: refuse, write: refuse, remove: refuse });
    await press(progress.begin(cafe(), DAILY), WIN);
    expect((await progress.find(ID)).playthrough.getStatus()).toBe("won");
    expect((await exportProgress(progress)).saves).toBe(1);
    expect(warnings).toEqual([expect.stringContaining("The disk is full.")]);
  });

  test("the last good save stays until a newer one is stored", async () => {
    const { progress, store } = player();
    const game = await press(progress.begin(cafe()), "e");
    const { write } = store;
    store.write = refuse;
    await press(game, "ee");
    expect(logs(store)).toEqual(["e"]);
    store.write = write;
    await press(game, "e");
    expect(logs(store)).toEqual(["eeee"]);
  });

  test("an import says so, and does not pretend", async () => {
    const { progress } = player();
    await press(progress.begin(cafe()), WIN);
    await expect(
      importProgress(
        player({ ...memoryStore(), write: refuse }).progress,
        await exported(progress),
      ),
    ).rejects.toThrow("The disk is full.");
  });
});

describe("import", () => {
  test("merges, and changes nothing the second time", async () => {
    const [phone, laptop] = [player(), player()];
    await press(phone.progress.begin(cafe(), DAILY), WIN);
    await press(phone.progress.begin(cafe()), "e");
    await press(laptop.progress.begin(cafe(), DAILY), `su${WIN}`);
    const text = await exported(phone.progress);
    expect(await importProgress(laptop.progress, text)).toEqual({
      added: 2,
      known: 0,
      problems: [],
    });
    expect(await importProgress(laptop.progress, text)).toEqual({
      added: 0,
      known: 2,
      problems: [],
    });
    expect(logs(laptop.store)).toEqual(["e", WIN, `su${WIN}`]);
    expect((await statsOf(laptop.progress)).played).toBe(1);
  });

  test("moves a game on, but never back", async () => {
    const [phone, laptop] = [player(), player()];
    const game = await press(phone.progress.begin(cafe()), "e");
    const early = await exported(phone.progress);
    await press(game, "e");
    for (const text of [early, await exported(phone.progress), early])
      await importProgress(laptop.progress, text);
    expect(logs(laptop.store)).toEqual(["ee"]);
  });

  test("takes the good lines of a damaged file, and names the rest", async () => {
    const { progress } = player();
    for (const keys of ["e", "ee", "eee"]) await press(progress.begin(cafe()), keys);
    const [header, good, bad] = (await exported(progress)).split("\n");
    const { added, problems } = await importProgress(
      player().progress,
      [header, good, bad.slice(0, 99)].join("\r\n"),
    );
    expect([added, ...problems.map(({ line }) => line)]).toEqual([1, 3, null]);
  });

  test("takes an empty export, and refuses a file that is no export", async () => {
    const { progress } = player();
    expect((await importProgress(progress, await exported(progress))).added).toBe(0);
    await expect(importProgress(progress, "cat\n".repeat(500), "a.txt")).rejects.toThrow(
      "a.txt: The file holds no WordTangle save",
    );
  });
});
