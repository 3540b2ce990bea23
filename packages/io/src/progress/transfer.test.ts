import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { keeper, listingStore, refuse } from "../../test/saved-games.ts";
import { cafe, press, WIN } from "../../test/stores.ts";
import { exportInParts, exportProgress, importGames } from "../index.ts";

const DAILY = { daily: "2026-12-25" };
const ID = "tangle-2026-12-25";

/** A player who has begun the daily once for each string of keys. */
async function withDailies(...sittings: string[]) {
  const player = keeper(listingStore());
  for (const keys of sittings) await press(await player.games.begin(cafe(-1), DAILY), keys);
  return { ...player, text: (await exportProgress(player.games)).text };
}

async function withGames(count: number) {
  const player = keeper(listingStore());
  for (let made = 0; made < count; made++) await press(await player.games.begin(cafe()), "e");
  return { ...player, text: (await exportProgress(player.games)).text };
}

describe("import", () => {
  test("takes further to mean more solved, not more moves", async () => {
    const { games } = await withDailies("eee");
    const report = await importGames(games, (await withDailies("sususue")).text);
    expect(report).toMatchObject({ games: { added: 0, updated: 1, known: 0 }, changed: [] });
    expect((await games.find(ID)).playthrough.getView()).toMatchObject({ round: 1 });
  });

  test("says which results it changed, from first to last", async () => {
    const earlier = await withDailies("eee", `su${WIN}`);
    for (const [keys, before] of [
      ["e", { status: "playing", solved: 0 }],
      [WIN, { status: "won", stars: 3 }],
    ] as const) {
      const { games } = await withDailies(keys);
      expect((await importGames(games, earlier.text)).changed).toMatchObject([
        { record: { id: ID }, before, after: { status: "won", stars: 2, solved: 2 } },
      ]);
    }
  });

  test("counts a game once, however many sittings it had", async () => {
    const { text } = await withDailies("e", "su", WIN);
    const { games } = keeper();
    expect(await importGames(games, text)).toMatchObject({
      ...{ added: 3, changed: [], stopped: false },
      games: { added: 1, updated: 0, known: 0 },
    });
    expect((await importGames(games, text)).games).toEqual({ added: 0, updated: 0, known: 1 });
  });

  test("reports its progress, hears a timer's abort, and goes on when run again", async () => {
    const { text } = await withGames(600);
    const { games, store } = keeper(listingStore());
    const stop = new AbortController();
    setTimeout(() => stop.abort());
    const { added, ...report } = await importGames(games, text, { signal: stop.signal });
    expect(report).toMatchObject({ stopped: true, problems: [] });
    expect([store.files.size, added < 600]).toEqual([added, true]);
    const told = [];
    const again = await importGames(games, text, { onProgress: (...both) => told.push(both) });
    expect(again).toMatchObject({ added: 600 - added, known: added, stopped: false });
    expect([told[0], told.length > 2, told.at(-1)]).toEqual([[0, 600], true, [600, 600]]);
  });

  test("counts only what a slow store holds, and fails if a batch does", async () => {
    const { text } = await withGames(1);
    const line = text.split("\n")[1];
    const many = Array.from({ length: 501 }, (_, at) => line.replace(/"id":"/, `$&${at}-`));
    const store = listingStore();
    const writeAll = (entries) => sleep(5).then(() => store.writeAll(entries));
    await importGames(keeper({ ...store, writeAll }).games, many.join("\n"), {
      onProgress: (done) => expect(store.files.size).toBeGreaterThanOrEqual(done),
    });
    expect(store.files.size).toBe(501);
    const failing = { ...listingStore(), writeAll: vi.fn(writeAll).mockImplementationOnce(refuse) };
    await expect(importGames(keeper(failing).games, many.join("\n"))).rejects.toThrow(
      "cannot be stored: The disk is broken.",
    );
  });

  test("looks up few of the games that it has brought before, and mends a damaged one", async () => {
    const line = (await withDailies(WIN)).text.split("\n")[1];
    const many = Array.from({ length: 230 }, (_, at) => line.replace(ID, `g${at}`)).join("\n");
    const { games, store } = keeper(listingStore());
    await importGames(games, many);
    const whole = new Map(store.files);
    store.files.set([...whole.keys()].at(-1), "");
    expect((await importGames(games, many)).games).toEqual({ added: 1, updated: 0, known: 229 });
    expect(store.files).toEqual(whole);
    expect(store.read).not.toContain("finished/g228/");
  });

  test("raises the version of a save that holds more than its version can", async () => {
    const { text } = await withGames(1);
    const { games, store } = keeper();
    await importGames(games, text.replace('"undos"', '"language":"fr","undos"'));
    expect([...store.files.values()]).toEqual([expect.stringContaining('"version":2')]);
  });

  test("numbers lines alike, whatever ends them", async () => {
    const { text } = await withGames(1);
    const { problems } = await importGames(keeper().games, `${text}\r\n \r\rx\r\n\ny`);
    expect(problems.map(({ line }) => line)).toEqual([6, 8]);
  });

  test("loses no move when it dies at any store operation", async () => {
    const phone = await withGames(2);
    const early = new Map(phone.store.files);
    for (const game of await phone.games.begun()) await press(game, "e");
    await press(await phone.games.begin(cafe()), "e");
    const { text } = await exportProgress(phone.games);
    for (let allowed = 0; allowed <= 5; allowed++) {
      const store = listingStore();
      await store.writeAll([...early]);
      let left = allowed;
      const dying = { ...store };
      for (const name of ["write", "writeAll", "remove"]) {
        dying[name] = (...args) => (left-- > 0 ? store[name](...args) : refuse());
      }
      await importGames(keeper(dying).games, text).catch(() => {});
      const { games } = keeper(store);
      expect((await games.begun()).length).toBeGreaterThanOrEqual(2);
      await importGames(games, text);
      expect(store.files.size).toBe(3);
      const after = (await exportProgress(games)).text;
      expect(after.split("\n").sort()).toEqual(text.split("\n").sort());
    }
  });
});

describe("export", () => {
  test("fails when the store cannot be read", async () => {
    const { games } = keeper({ ...listingStore(), entries: refuse });
    await expect(exportProgress(games)).rejects.toThrow("cannot be read: The disk is broken.");
  });

  test("leaves out spare copies, and says when a damaged save is missing", async () => {
    const { games, store } = keeper({ ...listingStore(), remove: async () => {} });
    await press(await games.begin(cafe(), DAILY), WIN);
    await press(await games.begin(cafe(), DAILY), "s");
    expect(await exportProgress(games)).toMatchObject({ saves: 2, games: 1, leftOut: 0 });
    store.files.set("finished/a/b.json", "{");
    expect(await exportProgress(games)).toMatchObject({ saves: 2, games: 1, leftOut: 1 });
  });

  test("writes no more copies of a game than import takes, and keeps the best", async () => {
    const { games, text } = await withDailies(...Array(21).fill("e"), "eee");
    expect(await exportProgress(games)).toMatchObject({ saves: 20, leftOut: 2 });
    const other = keeper().games;
    expect((await importGames(other, text)).problems).toEqual([]);
    expect((await other.find(ID)).record.moves).toHaveLength(3);
  });

  test("comes in parts that each fit a limit and import whole", async () => {
    const parts = await exportInParts((await withGames(10)).games, 1_500);
    expect(parts.length).toBeGreaterThan(2);
    const { games } = keeper();
    for (const { text, saves } of parts) {
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1_500);
      expect(await importGames(games, text)).toMatchObject({ added: saves, problems: [] });
    }
    expect(await games.begun()).toHaveLength(10);
  });
});
