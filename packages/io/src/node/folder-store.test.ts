import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { keeper } from "../../test/saved-games.ts";
import { cafe, press, WIN } from "../../test/stores.ts";
import { TICK_MILLISECONDS } from "./folder-walk.ts";
import { folderStore } from "./index.ts";

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

function newHome(): string {
  const home = fs.mkdtempSync(join(tmpdir(), "wordtangle-"));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  return home;
}

/** A folder's time is believed only once it is some way in the past. */
const settle = () => sleep(TICK_MILLISECONDS + 20);

describe("the summary of a folder", () => {
  async function withWins() {
    const home = newHome();
    const { games, store } = keeper(folderStore(home));
    for (let won = 0; won < 3; won++) await press(await games.begin(cafe(-1)), WIN);
    await settle();
    await games.results();
    const [path, other] = (await store.list("finished/")).map(([key]) => join(home, key));
    return { home, games, store, path, other, text: fs.readFileSync(path, "utf8") };
  }

  type Wins = Awaited<ReturnType<typeof withWins>>;
  const later = (text: string) => text.replace('"startedOn":"2026', '"startedOn":"2027');
  const beside = (path: string, name: string) => join(dirname(path), name);
  const CHANGES: Record<string, (wins: Wins) => unknown> = {
    "edited in place, to the same size and time"({ path, text }) {
      const { atime, mtime } = fs.statSync(path);
      fs.writeFileSync(path, later(text));
      fs.utimesSync(path, atime, mtime);
    },
    "replaced under its name": ({ path, other }) => fs.renameSync(other, path),
    "replaced under another name"({ path, text }) {
      fs.writeFileSync(beside(path, "b.json"), later(text));
      fs.rmSync(path);
    },
    "added beside another": ({ path, text }) => fs.writeFileSync(beside(path, "b.json"), text),
    "added in a folder within a game's, which was there before": async ({ games, path, text }) => {
      fs.mkdirSync(beside(path, "more"));
      await settle();
      await games.results();
      fs.writeFileSync(beside(path, "more/b.json"), text);
    },
    "added as a new game": ({ home, path }) =>
      fs.cpSync(dirname(path), join(home, "finished/copy"), { recursive: true }),
    "removed from its folder": ({ path }) => fs.rmSync(path),
    "removed with its folder": ({ path }) => fs.rmSync(dirname(path), { recursive: true }),
    damaged: ({ path }) => fs.truncateSync(path, 10),
    "mended beside a good one": async ({ games, path, text }) => {
      fs.writeFileSync(beside(path, "b.json"), "{");
      await settle();
      await games.results();
      fs.writeFileSync(beside(path, "b.json"), text);
    },
  };

  test.each(Object.keys(CHANGES))("notices a save that is %s", async (change) => {
    const wins = await withWins();
    const sorted = async ({ games }) =>
      (await games.results()).map((result) => JSON.stringify(result)).sort();
    const before = await sorted(wins);
    await CHANGES[change](wins);
    await settle();
    // A copy of the store has no `list`, and so no summary.
    const truth = await sorted(keeper({ ...wins.store }));
    expect(truth).not.toEqual(before);
    expect(await sorted(wins)).toEqual(truth);
  });

  async function foldersListedFor(games: Wins["games"]): Promise<number> {
    await games.results();
    vi.mocked(fs.readdirSync).mockClear();
    expect(await games.results()).toHaveLength(3);
    const { calls } = vi.mocked(fs.readdirSync).mock;
    return calls.filter(([path]) => /finished.+/.test(String(path))).length;
  }

  test("lists a game's folder only when its time cannot be believed", async () => {
    const { games, path } = await withWins();
    const { statSync } = fs;
    // `vi.mock` would miss a module that an earlier file has already loaded in this worker.
    vi.spyOn(fs, "readdirSync");
    vi.spyOn(fs, "statSync");
    syncBuiltinESMExports();
    const changedAt = (ctimeMs: number) =>
      vi
        .mocked(fs.statSync)
        .mockImplementation(((...args: [string]) =>
          statSync(...args)?.isDirectory() ? { ctimeMs } : statSync(...args)) as never);
    const now = Math.ceil(statSync(path).ctimeMs / 1_000) * 1_000;
    vi.spyOn(Date, "now").mockReturnValue(now);
    for (const [ctimeMs, listed] of [
      [now - 999.5, 0],
      [now - 0.5, 3],
      [now - 4_000, 3],
    ]) {
      changedAt(ctimeMs);
      expect(await foldersListedFor(games)).toBe(listed);
    }
  });
});

describe("a large batch", () => {
  const batch = (name: string) =>
    Array.from({ length: 120 }, (_, at) => [`finished/${name}${at}/a.json`, `é${at}`] as const);

  test("is written whole, alone or beside another", async () => {
    const store = folderStore(newHome());
    await store.writeAll(batch("a"));
    await Promise.all([store.writeAll(batch("b")), store.writeAll(batch("c"))]);
    expect(new Map(await store.entries("finished/"))).toEqual(
      new Map(["a", "b", "c"].flatMap(batch)),
    );
  });

  test("names the file that cannot be written, and leaves no part of it", async () => {
    const home = newHome();
    fs.mkdirSync(join(home, "finished/a7/a.json"), { recursive: true });
    await expect(folderStore(home).writeAll(batch("a"))).rejects.toThrow(
      /a7.a\.json.*This is a folder, not a file/,
    );
    expect(fs.readdirSync(join(home, "finished/a7"))).toEqual(["a.json"]);
    expect(await folderStore(home).entries("finished/")).toHaveLength(7);
  });
});
