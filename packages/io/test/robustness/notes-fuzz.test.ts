import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { nextJumble } from "../../src/deal/index.ts";
import { Progress } from "../../src/index.ts";
import { cafe, memoryStore, press, WIN } from "../stores.ts";
import { mutateJson } from "./mutate.ts";
import { run, TIMEOUT } from "./runs.ts";

function deviceWith(files: Map<string, string>) {
  const plain = memoryStore(files);
  const list = async (prefix: string) =>
    (await plain.entries(prefix)).map(([key, text]) => [key, String(text.length)] as const);
  const store = { ...plain, list };
  const progress = new Progress(store, { warn: assert.fail, now: () => 1_800_000_000_000 });
  const deal = () =>
    nextJumble({ maxLetters: 3, transformations: 2 }, { store, today: "2027-01-15", seed: 1 });
  return { progress, games: progress.all, deal };
}

/** Everything that the saves hold, which no note may change. */
async function playIn({ games }: ReturnType<typeof deviceWith>) {
  const unfinished = [...(await games.unfinished()), ...(await games.dismissed())];
  return [await games.results(), unfinished.map(({ record }) => record)];
}

test("damage to what lies beside the saves changes no game and no result @slow", {
  timeout: TIMEOUT,
}, async () => {
  const files = new Map<string, string>();
  const device = deviceWith(files);
  await press(device.progress.begin(cafe()), WIN);
  await press(device.progress.begin(cafe(), { daily: "2027-01-15" }), `su${WIN}`);
  const { id } = (await press(device.progress.begin(cafe()), "e")).record;
  await device.games.setContext(id, { level: "easy" });
  await device.games.dismiss(id);
  await device.deal();
  const truth = await playIn(device);
  const notes = [...files.keys()].filter((key) => !/^(?:playing|finished)\//.test(key));

  const share = await run("notes", 20_000, async (dice) => {
    const key = dice.pick(notes);
    const damaged = deviceWith(new Map(files).set(key, mutateJson(files.get(key)!, dice)));
    assert.deepEqual(await playIn(damaged), truth);
    if (key.startsWith("dealt/")) assert.equal((await damaged.deal()).solution.length, 3);
    return key.split("/")[0]!;
  });
  expect(Math.min(share("notes"), share("summary"), share("dealt"))).toBeGreaterThan(0.1);
});
