import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { keeper } from "../../test/saved-games.ts";
import { cafe, press, WIN } from "../../test/stores.ts";
import { exportProgress, importGames, summarizedResults } from "../index.ts";
import { fileErrorFrom, folderStore, writeWhole } from "./index.ts";

const root = fs.mkdtempSync(join(tmpdir(), "wordtangle-"));
const fresh = () => fs.mkdtempSync(join(root, "case-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

test("what a killed writer left is cleared, and what a live one is writing is not", async () => {
  const dead = `.wordtangle-${spawnSync(process.execPath, ["--version"]).pid}-a.tmp`;
  const live = `.wordtangle-${process.pid}-a.tmp`;
  const old = [`.wordtangle-${process.pid}-b.tmp`, "0ffgjxn0wd1py3.json.123", "notes.txt.123"];
  const home = fresh();
  const folders = [join(home, "output"), join(home, "playing/a")];
  for (const folder of folders) {
    fs.mkdirSync(folder, { recursive: true });
    for (const name of [dead, live, ...old]) fs.writeFileSync(join(folder, name), "");
    for (const name of old) fs.utimesSync(join(folder, name), 0, 0);
  }
  await writeWhole(join(folders[0], "notes.txt.123"), "text");
  expect(await folderStore(home).entries("playing/")).toEqual([]);
  for (const folder of folders) expect(fs.readdirSync(folder)).toEqual([live, "notes.txt.123"]);
});

test.skipIf(process.platform === "win32")("a replaced file keeps its link and mode", async () => {
  const [file, link] = ["file", "link"].map((name) => join(root, name));
  fs.writeFileSync(file, "old", { mode: 0o600 });
  fs.symlinkSync(file, link);
  await writeWhole(link, "new");
  expect([fs.readFileSync(file, "utf8"), fs.statSync(file).mode & 0o777]).toEqual(["new", 0o600]);
});

test("a write that fails names the cause, and leaves nothing behind", async () => {
  const folder = fresh();
  await expect(writeWhole(folder, "")).rejects.toThrow("a folder, not a file");
  fs.mkdirSync(join(folder, "a.json"));
  await expect(folderStore(folder).writeAll([["a.json", ""]])).rejects.toThrow("a.json: ");
  expect(fs.readdirSync(folder)).toEqual(["a.json"]);
  for (const code of ["ENOSPC", "EDQUOT"])
    expect(fileErrorFrom({ code }, "a.txt").message).toBe("a.txt: The disk is full.");
});

test("a folder takes an import, and its summary notices a save edited by hand", async () => {
  const phone = keeper().games;
  await press(await phone.begin(cafe()), WIN);
  const home = fresh();
  const { games, store } = keeper(folderStore(home));
  await importGames(games, (await exportProgress(phone)).text);
  expect(await games.results()).toEqual(await phone.results());
  expect(await summarizedResults(store)).toEqual(await phone.results());
  const [[key, text]] = await store.entries("finished/");
  fs.writeFileSync(join(home, key), text.replace('"e"]', '"give-up"]'));
  expect(await games.results()).toMatchObject([{ status: "lost" }]);
});

test("a store made from a folder's methods has no shortcut around its own", () => {
  expect(Object.keys({ ...folderStore(root) })).toEqual(["entries", "write", "remove"]);
});
