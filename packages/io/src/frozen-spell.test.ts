import { expect, test } from "vitest";
import { progressOn } from "../test/robustness/saves.ts";
import { frozen } from "../test/sets.ts";
import { SPELLS } from "../test/spells.ts";
import { importGames, readShareCode } from "./index.ts";
import { loadSet, readSetCode, setId, unpackRun } from "./sets/index.ts";

const stored = JSON.parse(frozen("spell-v3.json"));

test("Spell's codes, set and run open as they were written", () => {
  expect(stored.shareCodes.map(readShareCode)).toEqual(SPELLS);
  for (const set of [readSetCode(stored.setCode), loadSet(stored.set)]) {
    expect([set.games, setId(set)]).toEqual([SPELLS, stored.setId]);
    const run = unpackRun(set, stored.packedRun);
    expect(run.outcomes(0)).toEqual(["missed", "hinted", "missed", "not-reached"]);
    expect(run.misspellings()[0]).toBe("l'ecole");
  }
});

test("Spell's save resumes where it was left", async () => {
  const games = progressOn().all;
  await importGames(games, JSON.stringify(stored.save));
  const [game] = await games.unfinished();
  expect(game!.playthrough.getView()).toMatchObject({
    word: 3,
    toRepeat: 1,
    hintsUsed: 1,
    skipped: "l'ami",
  });
});
