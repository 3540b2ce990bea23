import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { type GamePuzzle, newSet, restoreGame, SetRun } from "@wordtangle/core";
import { Progress } from "../../src/index.ts";
import { packRun, SavedRuns, unpackRun } from "../../src/sets/index.ts";
import { fingerprint } from "../../src/text/fingerprint.ts";
import { memoryStore } from "../stores.ts";
import type { Dice } from "./runs.ts";

/** Progress on saves in memory. A warning fails the test unless `warn` is given. */
export function progressOn(
  saves = new Map<string, string>(),
  warn = (message: string): void => {
    throw new Error(message);
  },
) {
  return new Progress(memoryStore(saves), { warn, now: () => 1_800_000_000_000 });
}

/** A game that is now and then saved, put down and picked up by a new `Progress`. */
export async function sitting<Playthrough>(puzzle: GamePuzzle, dice: Dice) {
  const saves = new Map<string, string>();
  let game = await progressOn(saves).all.begin(puzzle);
  return {
    playthrough: () => game.playthrough as Playthrough,
    async perhapsResume() {
      if (!dice.oneIn(game.playthrough.getStatus() === "playing" ? 12 : 3)) return;
      await game.save();
      if (dice.oneIn(4)) return;
      const resumed = (await progressOn(saves).all.find(game.record.id))!;
      assert.deepEqual(resumed.playthrough.getView(), game.playthrough.getView());
      assert.equal(saves.size, 1);
      game = resumed;
    },
  };
}

/** A run, put down and picked up again: from the device, or from a course's suspend data. */
export async function resumed(run: SetRun, dice: Dice) {
  if (dice.oneIn(2)) return unpackRun(run.set, packRun(run));
  const store = memoryStore();
  await new SavedRuns(store).save(run);
  return (await new SavedRuns(store).latest(run.set))!;
}

/** As `sitting`, for the only game of a set that allows skipping. */
export async function sittingInSet<Playthrough>(puzzle: GamePuzzle, dice: Dice) {
  const settings = { skipping: true, ...("undos" in puzzle && { undos: puzzle.undos }) };
  let run = new SetRun(newSet([puzzle], { settings }), { name: "A", startedAt: 0 });
  // A game of one-letter answers is over before it begins.
  let playthrough = run.current?.playthrough ?? restoreGame({ puzzle });
  return {
    playthrough: () => playthrough as Playthrough,
    async perhapsResume() {
      if (!dice.oneIn(12)) return;
      const before = run.outcomes();
      run = await resumed(run, dice);
      assert.deepEqual(run.outcomes(), before);
      playthrough = run.current?.playthrough ?? playthrough;
    },
  };
}

/** A share code with a true checksum around any contents. */
export function sealed(contents: string | Uint8Array, version = 1) {
  const body = `w${version}-${deflateRawSync(contents).toString("base64url")}`;
  return body + fingerprint(body).slice(0, 7);
}
