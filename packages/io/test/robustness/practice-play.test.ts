import assert from "node:assert/strict";
import { type PracticeEntry, PracticeHistory, type PracticeMove } from "@wordtangle/core";
import { practiceOverview } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { madeUpWords, nextMove, noonOn } from "../../../core/test/learner.ts";
import { exportProgress, importGames, SavedGames } from "../../src/index.ts";
import {
  FSRS_SCHEDULER,
  type KeptPractice,
  practiceList,
  SavedPractice,
} from "../../src/practice/index.ts";
import { findResults } from "../../src/sets/index.ts";
import { memoryStore } from "../stores.ts";
import { type Dice, run, TIMEOUT } from "./runs.ts";

const LIST = practiceList(madeUpWords(5), { source: "play", revised: 1 });

/** Mostly the move of a fair learner, and otherwise one that may have no place. */
function randomMove({ session }: KeptPractice, dice: Dice): PracticeMove {
  if (!dice.oneIn(3)) return nextMove(session.getView(), () => !dice.oneIn(3));
  const { key, text } = dice.pick(LIST.words);
  return dice.pick<PracticeMove>([
    ...(["known", "known", "more", "hint", "skip", "give-up"] as const).map((type) => ({ type })),
    { type: dice.pick(["set-aside", "bring-back", "bring-back"] as const), key },
    { type: "first", words: [text] },
  ]);
}

/** One learner with two devices, each with two tabs and a disk that is sometimes full. */
async function playWeeks(dice: Dice) {
  let [time, isFull] = [noonOn(0), false];
  const now = () => time;
  const devices = [memoryStore(), memoryStore()].map((inner) => {
    const write = (key: string, text: string) =>
      isFull ? Promise.reject(new Error("Full")) : inner.write(key, text);
    return { store: { ...inner, write }, tabs: [] as KeptPractice[] };
  });
  const open = ({ store }: (typeof devices)[0]) => new SavedPractice(store, { now }).start(LIST);
  const opened: KeptPractice[] = [];
  const carry = async (from: (typeof devices)[0], to: typeof from) => {
    const [source, target] = [from, to].map(
      ({ store }) => new SavedGames(store, { warn: assert.fail }),
    );
    await importGames(target!, (await exportProgress(source!)).text);
  };

  for (let turn = 0; turn < 150; turn++) {
    time += dice.oneIn(20) ? (1 + dice.below(4)) * 86_400_000 : dice.below(5_000);
    const [device, other] = dice.oneIn(8) ? devices.toReversed() : devices;
    const tab = dice.oneIn(8) ? 1 : 0;
    if (!device!.tabs[tab] || dice.oneIn(25)) {
      await device!.tabs[tab]?.save();
      device!.tabs[tab] = await open(device!);
      opened.push(device!.tabs[tab]);
    }
    if (dice.oneIn(40)) await carry(device!, other!);
    isFull = dice.oneIn(15);
    await device!.tabs[tab].play(randomMove(device!.tabs[tab], dice));
    isFull = false;
  }

  for (const practice of opened) assert(await practice.save());
  await carry(devices[0]!, devices[1]!);
  await carry(devices[1]!, devices[0]!);
  const history = new PracticeHistory(FSRS_SCHEDULER);
  history.add(opened.flatMap(({ session }): PracticeEntry[] => session.getEntries()));
  const truth = practiceOverview(LIST, history, { now });
  for (const device of devices) {
    const practice = await open(device);
    expect(practice.session.history.getSummary()).toEqual(history.getSummary());
    assert.deepEqual(practice.overview(), truth);
    assert.equal(findResults(practice.resultCode("Zoë")).practice![0]!.known, truth.known);
  }
  return [...devices[0]!.store.files.keys()].some((key) => /\/1\/\w+\.json$/.test(key))
    ? "folded"
    : "loose";
}

test("practice on two devices comes to the history of all its moves @slow", {
  timeout: TIMEOUT,
}, async () => {
  expect((await run("practice", 1_500, playWeeks))("folded")).toBeGreaterThan(0.5);
});
