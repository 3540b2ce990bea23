import { newSet, SeededRandom, type SetRun } from "@wordtangle/core";
import { expect, test } from "vitest";
import { begunRun, frozen } from "../../test/sets.ts";
import { cafe, memoryStore } from "../../test/stores.ts";
import { readSetCode, SavedRuns, setId } from "./index.ts";
import { dismissSet, noteRun, unfinishedSets } from "./internal.ts";
import { readRun, runText } from "./run-document.ts";
import { pupilId } from "./saved-runs.ts";

const SET = newSet([cafe(), cafe()], { title: "Week 1" });
const WIN = ["café", "row"].map((word) => ({ type: "word", word }));
const GIVE_UP = { type: "give-up" };

async function tab(store, name = "Ana") {
  const runs = new SavedRuns(store);
  const run = await runs.open(SET, name, 1);
  const play = async (...moves) => {
    for (const move of moves) {
      run.current.playthrough.play(move);
      await runs.save(run);
    }
  };
  return { run, play, ahead: async () => (await runs.ahead(run))?.score().found };
}
const found = async (store) => (await tab(store)).run.score().found;
const copiesIn = (store) => [...store.files].filter(([key]) => !key.endsWith("latest.json"));

test.each([
  [[...WIN, ...WIN], [GIVE_UP, GIVE_UP], 4],
  [[GIVE_UP, GIVE_UP], [...WIN, ...WIN], 0],
])("the first sitting to finish counts, and the other is kept (%#)", async (first, late, score) => {
  const store = memoryStore();
  const [one, stale] = [await tab(store), await tab(store)];
  await one.play(...first);
  expect(await stale.ahead()).toBe(score);
  await stale.play(...late);
  expect([await found(store), await one.ahead(), await stale.ahead()]).toEqual([
    ...[score, undefined, score],
  ]);
  expect(copiesIn(store)).toHaveLength(2);
});

test("a game that was given up is not won back in an old tab", async () => {
  const store = memoryStore();
  const [one, stale] = [await tab(store), await tab(store)];
  await one.play(GIVE_UP);
  await stale.play(...WIN);
  await one.play({ type: "step", direction: "east" });
  expect([await found(store), await one.ahead(), await stale.ahead()]).toEqual([0, undefined, 0]);
});

test("no save is rewritten and no saved move is lost, wherever two tabs are killed", async () => {
  const random = new SeededRandom(1);
  const pick = (items) => items[random.getRandomInteger(items.length)];
  const moves = [...WIN, GIVE_UP, { type: "skip" }, { type: "ask-hint" }, { type: "undo" }];
  const movesOf = (run: SetRun) =>
    run.getRecord().games.flatMap((game) => game.moves.map(({ type }) => type));
  for (let round = 0; round < 30; round++) {
    const store = memoryStore();
    const killed = () => random.getRandomInteger(5) === 0;
    const frail = {
      ...store,
      remove: (key) => (killed() ? Promise.reject(new Error("Killed")) : store.remove(key)),
      async write(key, text) {
        if (!key.endsWith("latest.json")) expect(store.files.has(key)).toBe(false);
        if (killed()) throw new Error("Killed");
        await store.write(key, text);
      },
    };
    const tabs = [await tab(frail), await tab(frail)];
    const saved: string[] = [];
    for (let turn = 0; turn < 12; turn++) {
      const at = pick([0, 1]);
      if (!tabs[at].run.current) continue;
      try {
        await tabs[at].play(pick(moves));
        saved.push(movesOf(tabs[at].run).join());
      } catch (error) {
        expect(error.message).toBe("Killed");
        tabs[at] = await tab(frail);
      }
    }
    const kept = copiesIn(store).map(([, text]) => movesOf(readRun(SET, text)).join());
    expect(saved.filter((log) => !kept.some((each) => each.startsWith(log)))).toEqual([]);
  }
});

test("a run under release 2's key opens whole, and gives way only to one that holds it", async () => {
  const { set, startedAt } = begunRun();
  const key = `sets/${setId(set)}-${pupilId("Zoë")}/${startedAt}.json`;
  const store = memoryStore(new Map([[key, JSON.parse(frozen("set-v1.json")).run]]));
  const runs = new SavedRuns(store);
  const run = await runs.find(set, "zoë");
  expect(run.getRecord()).toEqual(begunRun().getRecord());
  await runs.save(run);
  expect(store.files.has(key)).toBe(true);
  run.current.playthrough.play(GIVE_UP);
  await runs.save(run);
  expect(copiesIn(store).map(([, text]) => text)).toEqual([runText(set, run.getRecord())]);
});

test("release 2's outcomes of a lost game are read as missed", () => {
  const games = [{ outcomes: ["missed", "not-reached"] }];
  const run = readRun(SET, runText(SET, { name: "Ana", startedAt: 1, games }));
  expect(run.outcomes(0)).toEqual(["missed", "missed"]);
});

test("a damaged run is reported once, and left in place", async () => {
  const key = `sets/${setId(SET)}-${pupilId("Ana")}/1.json`;
  const store = memoryStore(new Map([[key, "{"]]));
  const warnings: string[] = [];
  const runs = new SavedRuns(store, { onWarning: ({ code }) => warnings.push(code) });
  await runs.save(await runs.open(SET, "Ana", 1));
  expect([warnings, store.files.get(key)]).toEqual([["progress.save-skipped"], "{"]);
});

test("a set is listed, with no name, until each pupil has finished it", async () => {
  const store = memoryStore();
  const [ana, ben] = [await tab(store), await tab(store, "Ben")];
  store.files.set("unfinished-sets/a/a.json", "{").set("unfinished-sets/b/b.json", "{}");
  await noteRun(store, ana.run, 1);
  await dismissSet(store, setId(SET), true);
  expect(await unfinishedSets(store)).toMatchObject([{ dismissed: true }]);
  await noteRun(store, ben.run, 2);
  const [{ code, ...listed }, ...rest] = await unfinishedSets(store);
  expect([listed, rest]).toEqual([
    { id: setId(readSetCode(code)), title: "Week 1", openedAt: 2 },
    [],
  ]);
  for (const [pupil, left] of [
    [ben, 1],
    [ana, 0],
  ] as const) {
    await pupil.play(GIVE_UP, GIVE_UP);
    await noteRun(store, pupil.run, 3);
    expect(await unfinishedSets(store)).toHaveLength(left);
  }
});
