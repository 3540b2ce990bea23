import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CLEAN, cafe, player, press, WIN } from "../../test/stores.ts";
import { FileError } from "../index.ts";
import { folderStore, GameFileReader, readBytes } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "wordtangle-"));
const file = join(folder, "cafe.txt");
writeFileSync(file, CLEAN);
afterAll(() => rmSync(folder, { recursive: true }));

test("GameFileReader reads on construction", () => {
  const reader = new GameFileReader(file);
  expect([reader.getWidth(), reader.getHeight(), reader.getNumberOfRounds()]).toEqual([4, 3, 2]);
  expect([reader.getAnswers(), reader.getHints()[1], reader.getWarnings()]).toEqual([
    ["CAFÉ", "ROW"],
    "Use oars",
    [],
  ]);
  expect(reader.getTiles().every((tile) => tile.wasInitialized())).toBe(true);
  expect(reader.getStarts()[1]).toBe(reader.getGame().getTiles()[4]);
  expect(reader.getPuzzle()).toEqual(cafe(-1));
});

test.each([
  [join(folder, "none.txt"), "no such file"],
  [folder, "a folder, not a file"],
  ["a\0b", "null bytes"],
])("GameFileReader throws a typed error for bad path %#", (path, message) => {
  expect(() => new GameFileReader(path)).toThrow(FileError);
  expect(() => new GameFileReader(path)).toThrow(message);
});

test("reading stops at the limit", () => {
  const size = Buffer.byteLength(CLEAN);
  expect(readBytes(file, size)).toHaveLength(size);
  expect(() => readBytes(file, size - 1)).toThrow("larger than the limit");
});

test("a folder keeps one file a game, and ignores what is not a save", async () => {
  const home = join(folder, "home");
  const game = await press(player(folderStore(home)).progress.begin(cafe()), "ee");
  writeFileSync(join(home, "playing", ".DS_Store"), "");
  const { progress, warnings } = player(folderStore(home));
  await press((await progress.unfinished())[0], WIN.slice(2));
  expect(readdirSync(join(home, "playing"))).toEqual([".DS_Store"]);
  expect(readdirSync(join(home, "finished", game.record.id))).toHaveLength(1);
  expect(warnings).toEqual([]);
});

test.skipIf(process.platform === "win32").each([
  ["loop", "a.json"],
  ["dangling", "gone"],
])("a save that is a %s link is reported, and hides no other", async (name, target) => {
  const { progress, warnings } = player(folderStore(join(folder, name)));
  const game = await press(progress.begin(cafe()), "e");
  symlinkSync(target, join(folder, name, "playing", game.record.id, "a.json"));
  expect(await progress.unfinished()).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining("a.json was kept but skipped")]);
});

test("with a home that cannot be written, play goes on with a warning", async () => {
  const { progress, warnings } = player(folderStore(join(file, "home")));
  await press(progress.begin(cafe()), WIN);
  expect(await progress.results()).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining("Progress is not being saved")]);
});
