import { computeStats } from "@wordtangle/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { keeper, listingStore, refuse } from "../../test/saved-games.ts";
import { cafe, memoryStore, player, press, WIN } from "../../test/stores.ts";
import { exportProgress, GameSaver, summarizedResults } from "../index.ts";

const idsOf = (games) => games.map(({ record }) => record.id);

test("every game with a move is listed, however many were merely opened", async () => {
  const { games } = keeper();
  const played = await press(await games.begin(cafe()), "e");
  for (let count = 0; count < 6; count++) await (await games.begin(cafe())).save();
  expect(idsOf(await games.begun())).toEqual(idsOf([played]));
  expect(await games.unfinished()).toHaveLength(7);
});

test("a dismissed game is no loss, and returns when asked for or played", async () => {
  const { games, store } = keeper();
  const { id } = (await press(await games.begin(cafe()), "e")).record;
  const lists = async () => {
    const later = keeper(store).games;
    return [await later.begun(), await later.dismissed(), await later.results()].map(
      (list) => list.length,
    );
  };
  await games.dismiss(id);
  expect(await lists()).toEqual([0, 1, 0]);
  await games.bringBack(id);
  expect(await lists()).toEqual([1, 0, 0]);
  await games.dismiss(id);
  await press(await games.find(id), "e");
  expect(await lists()).toEqual([1, 0, 0]);
  const before = new Map(store.files);
  await Promise.all([games.dismiss("../none"), games.bringBack("../none")]);
  expect(store.files).toEqual(before);
});

test("a game keeps its context outside its save, and does without a damaged one", async () => {
  const { games, store } = keeper();
  const { id } = (await press(await games.begin(cafe(), { context: { level: "hard" } }), "e"))
    .record;
  expect((await keeper(store).games.begun())[0].context).toEqual({ level: "hard" });
  const mentions = [...store.files].filter(([, text]) => text.includes("hard"));
  expect(mentions.map(([key]) => key)).toEqual([`notes/${id}/context.json`]);
  const game = await games.find(id);
  await games.setContext(id, { queue: ["a"] });
  await press(game, WIN.slice(1));
  expect((await games.find(id)).context).toEqual({ queue: ["a"] });
  for (const damaged of ["{", "null", "[]"]) {
    store.files.set(mentions[0][0], damaged);
    expect((await games.find(id)).context).toBeUndefined();
  }
});

test("a daily opened at 23:58 and reloaded at 00:01 earns its streak", async () => {
  const store = listingStore();
  const at = (time: string) => keeper(store, () => Date.parse(time)).games;
  await at("2026-12-25T23:58").saver.beginDaily(cafe(), "2026-12-01");
  expect(store.files.size).toBe(0);
  await at("2026-12-25T23:58").openDaily("tangle", "2026-12-25", async () => cafe());
  const games = at("2026-12-26T00:01");
  await press(await games.openDaily("tangle", "2026-12-25", refuse), WIN);
  expect(computeStats(await games.results(), "tangle", "2026-12-26").streak).toBe(1);
});

test("an app can have its warnings as data", async () => {
  const warnings = [];
  const options = { warn: expect.unreachable, onWarning: (warning) => warnings.push(warning) };
  await new GameSaver({ ...memoryStore(), write: refuse }, options).setContext("a", {});
  expect(warnings).toMatchObject([
    { code: "progress.not-saving", values: { cause: { message: "The disk is broken." } } },
  ]);
});

test("a wrong argument is told what to pass", async () => {
  expect(() => new GameSaver("saves" as never, { warn() {} })).toThrow("pass a SaveStore");
  expect(() => new GameSaver(memoryStore(), undefined)).toThrow("pass { warn }");
  await expect(exportProgress(memoryStore() as never)).rejects.toThrow("pass a Progress");
});

describe("the summary", () => {
  async function withWins(count: number) {
    const { games, store, warnings } = keeper(listingStore());
    for (let won = 0; won < count; won++) await press(await games.begin(cafe()), WIN);
    // A store that cannot list has no summary, so its results come from the saves alone.
    const replayed = () => player(memoryStore(store.files)).progress.results();
    const expectTruth = async () =>
      expect(new Set(await games.results())).toEqual(new Set(await replayed()));
    return { games, store, warnings, replayed, expectTruth };
  }

  test("spares the replay of every game but a new one", async () => {
    const { games, store, replayed, expectTruth } = await withWins(201);
    expect(await summarizedResults(store)).toBeNull();
    await expectTruth();
    expect(await summarizedResults(store)).toEqual(await replayed());
    const { record } = await press(player(memoryStore(store.files)).progress.begin(cafe()), WIN);
    expect(await summarizedResults(store)).toBeNull();
    store.read.length = 0;
    expect(await games.results()).toHaveLength(202);
    expect(store.read).toEqual(["summary/2/", `finished/${record.id}/`]);
  });

  test("follows saves that are changed, removed or damaged, and is rebuilt if edited", async () => {
    const { games, store, warnings, expectTruth } = await withWins(4);
    const { files } = store;
    const [changed, removed, damaged] = files.keys();
    const edit = (key, from, to) => files.set(key, files.get(key).replace(from, to));
    for (const interfere of [
      () => edit(changed, '"moves":[', '"moves":["s","undo",'),
      () => files.delete(removed),
      () => edit(damaged, "{", ""),
      () => edit("summary/2/results.json", '"won"', '"lost"'),
    ]) {
      await games.results();
      interfere();
      await expectTruth();
    }
    expect((await games.results()).map(({ over }) => over).sort()).toEqual([0, 1]);
    expect(warnings).toEqual([expect.stringContaining(damaged)]);
  });

  test("is built once for two readers, in steps that are stored and let timers run", async () => {
    const { games, store, replayed } = await withWins(3);
    store.files.set("summary/1/results.json", "{}");
    let time = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (time += 5_000));
    onTestFinished(() => clock.mockRestore());
    const write = vi.spyOn(store, "write");
    const otherWork = new Promise((run) => setImmediate(() => run(write.mock.calls.length)));
    const both = await Promise.all([games.results(), games.results()]);
    expect(await otherWork).toBeLessThan(3);
    expect(write.mock.calls.map(([, text]) => JSON.parse(text).rows.length)).toEqual([1, 2, 3, 3]);
    expect(both).toEqual([await replayed(), await replayed()]);
    expect(store.files.has("summary/1/results.json")).toBe(false);
  });

  test.each(["list", "write", "entries"])("is done without when %s fails", async (method) => {
    const { games, store } = await withWins(1);
    store[method] = refuse;
    await press(await games.begin(cafe()), WIN);
    expect(await games.results()).toHaveLength(method === "entries" ? 0 : 2);
  });
});
