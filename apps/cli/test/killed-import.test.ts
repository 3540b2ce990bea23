import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SeededRandom } from "@wordtangle/core";
import { GameSaver, importGames, SavedGames } from "@wordtangle/io";
import { folderStore } from "@wordtangle/io/node";
import { expect, test } from "vitest";
import { CLI, HOUSE, sandbox } from "./run.ts";

const KILLS = process.env.WORDTANGLE_FULL === "1" ? 100 : 4;
const GAMES = 900;
/** Every so many games of the file, one is here already. */
const SHARED_EVERY = 30;

/** Every file under the saves' folders, by key. */
function filesIn(home: string): Map<string, string> {
  const keys = readdirSync(home, { recursive: true, encoding: "utf8" });
  const files = keys.filter((key) => /^(playing|finished)[\\/].+[\\/]./.test(key));
  return new Map(files.map((key) => [key, readFileSync(join(home, key), "utf8")]));
}

/** Imports in this process, which is quicker than another launch. A damaged save fails the test. */
async function importInto(home: string, text: string): Promise<void> {
  const saver = new GameSaver(folderStore(home), { warn: expect.unreachable });
  expect((await importGames(new SavedGames(saver), text)).problems).toEqual([]);
}

test(
  "an import that is killed at any moment loses nothing, and a second completes it @slow",
  async () => {
    const { json, folder, options } = sandbox();
    json(HOUSE, "swap 0 1");
    json(["export", "one.jsonl"]);
    const model = JSON.parse(readFileSync(join(folder, "one.jsonl"), "utf8").split("\n")[1]);
    const save = (at: number, ...moves: string[]) =>
      JSON.stringify({ ...model, id: `g${at}`, moves });
    const numbers = Array.from({ length: GAMES }, (_, at) => at);
    const theirs = numbers.map((at) => save(at, "swap 0 1", "swap 3 4"));
    // The file goes further than a third of these, parts from a third, and has the rest as they are.
    const sittings = [["swap 0 1"], ["swap 1 2"], ["swap 0 1", "swap 3 4"]];
    const ours = numbers
      .filter((at) => at % SHARED_EVERY === SHARED_EVERY - 1)
      .map((at, nth) => save(at, ...sittings[nth % sittings.length]));
    const text = theirs.join("\n");
    writeFileSync(join(folder, "many.jsonl"), text);

    const [start, home] = [join(folder, "start"), options.env.WORDTANGLE_HOME];
    const reset = () => {
      rmSync(home, { recursive: true });
      cpSync(start, home, { recursive: true });
    };
    await importInto(start, [save(GAMES, "swap 0 1"), ...ours].join("\n"));
    const before = filesIn(start);
    reset();
    await importInto(home, text);
    const complete = filesIn(home);

    const random = new SeededRandom("kills");
    let cutShort = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      reset();
      // By the work done and not by the clock, so that a slow machine is killed at the same places.
      // Every other kill is aimed at a save that replaces one.
      const drawn = random.getRandomInteger(GAMES);
      const game = kill % 2 ? drawn - (drawn % (3 * SHARED_EVERY)) + SHARED_EVERY - 1 : drawn;
      const child = spawn(process.execPath, [CLI, "import", "many.jsonl"], {
        ...options,
        stdio: "ignore",
      });
      const watcher = watch(join(home, "finished"), (_, name) => {
        if (name === `g${game}`) child.kill("SIGKILL");
      });
      await once(child, "exit");
      watcher.close();

      const left = filesIn(home);
      const saves = [...left].filter(([key]) => key.endsWith(".json"));
      const strange = saves.filter(
        ([key, save]) => save !== (before.get(key) ?? complete.get(key)),
      );
      const successorOf = (old: string) => theirs[Number(JSON.parse(old).id.slice(1))];
      const texts = new Set(saves.map(([, save]) => save));
      const lost = [...before].filter(
        ([key, old]) => !left.has(key) && (complete.has(key) || !texts.has(successorOf(old))),
      );
      expect({ game, strange, lost }).toEqual({ game, strange: [], lost: [] });
      if (saves.length < complete.size) cutShort++;

      await importInto(home, text);
      expect(filesIn(home)).toEqual(complete);
    }
    expect(cutShort).toBeGreaterThan(0);
  },
  30_000 * KILLS,
);
