import { PracticeHistory } from "@wordtangle/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { madeUpWords, nextMove, noonOn, playOn } from "../../../core/test/learner.ts";
import { memoryStore } from "../../test/stores.ts";
import { exportInParts, exportProgress, importGames, SavedGames } from "../index.ts";
import { FSRS_SCHEDULER, practiceList, SavedPractice } from "./index.ts";

const WORDS = madeUpWords(12);
const LIST = practiceList(WORDS, { title: "Spanish", source: "a" });

function device(store = memoryStore()) {
  const warnings: string[] = [];
  const self = {
    store,
    warnings,
    time: noonOn(0),
    games: new SavedGames(store, { warn: (text) => warnings.push(text) }),
    tab: () =>
      new SavedPractice(store, {
        now: () => self.time++,
        onWarning: ({ message }) => warnings.push(message),
      }),
    /** A day's session, saved once at its end. */
    async practise(day: number, recalls?, options?) {
      self.time = noonOn(day);
      const practice = await self.tab().start(LIST, options);
      playOn(practice.session, recalls);
      await practice.save();
      return practice;
    },
    keys: (part: string) => [...store.files.keys()].filter((key) => key.includes(part)),
    words: async () => (await self.tab().start(LIST)).overview().words,
    exported: async () => (await exportProgress(self.games)).text,
  };
  return self;
}

it("FSRS gives a right word ever longer, a hinted one less, and a wrong one least", () => {
  const first = FSRS_SCHEDULER.next(null, "right", 0);
  const after = (grade) => FSRS_SCHEDULER.next(first.memory, grade, first.days).days;
  expect([first.days, ...["right", "hinted", "wrong"].map(after)]).toEqual([2, 11, 8, 1]);
  expect(FSRS_SCHEDULER.recall(first.memory, first.memory[0])).toBeCloseTo(0.9);
});

describe("a list in practice", () => {
  it("has a card from the start, which follows its session and the calendar", async () => {
    const me = device();
    expect(await me.tab().lists()).toEqual([]);
    const { id } = await me.tab().start(LIST);
    const card = { id, title: "Spanish", due: 0, new: 6, of: 12, begun: false, practisedAt: null };
    expect(await me.tab().lists()).toMatchObject([card]);
    await me.practise(0);
    expect(await me.tab().lists()).toMatchObject([{ new: 0, begun: true, comeBack: "2027-01-02" }]);
    me.time = noonOn(2);
    expect(await me.tab().lists()).toMatchObject([{ due: 6, new: 6, begun: false }]);
    expect((await me.tab().open(id)).session.getView().step).toBe("spell");
  });

  it("is each learner's own, in each direction, and is erased alone", async () => {
    const me = device();
    const ana = await me.practise(0, undefined, { learner: "Ana" });
    const tab = me.tab();
    const learning = async (list, learner) =>
      (await tab.start(list, { learner })).overview().learning;
    expect(await learning(LIST, " ANA ")).toBe(6);
    expect(await learning(LIST, "Ben")).toBe(0);
    expect(await learning({ ...LIST, reverse: true }, "Ana")).toBe(0);
    await tab.erase(ana.id);
    await tab.erase("../");
    expect(me.keys(`/${ana.id}/`)).toEqual([]);
    expect([await tab.open(ana.id), await tab.open("../")]).toEqual([null, null]);
    const cards = (await tab.lists()).map(({ learner, reverse }) => `${learner} ${reverse}`);
    expect(cards).toEqual(["Ben false", "Ana true"]);
  });

  it("takes a corrected version for every learner, and not an older one", async () => {
    const me = device();
    await me.practise(0, undefined, { learner: "Ana" });
    await me.tab().start({ ...LIST, reverse: true });
    const version = (count, revised) => practiceList(madeUpWords(count), { source: "a", revised });
    await me.tab().start(version(14, noonOn(1)), { learner: "Ben" });
    const ana = await me.tab().start(version(13, noonOn(0.5)), { learner: "Ana" });
    expect(ana.overview()).toMatchObject({ of: 14, learning: 6 });
    expect((await me.tab().lists()).map(({ of }) => of)).toEqual([14, 14, 14]);
    expect(me.keys("/lists/")).toHaveLength(3);
  });
});

describe("a log", () => {
  it("folds into few pieces, and opens from its summary as it would from itself @slow", async () => {
    const me = device();
    const practice = await me.tab().start(LIST);
    for (let moves = 0; moves < 1_100; moves++) {
      await practice.play({ type: moves % 2 ? "bring-back" : "set-aside", key: WORDS[1].text });
    }
    await me.practise(0);
    expect(["/0/", "/1/", "/2/"].map((level) => me.keys(level).length)).toEqual([13, 2, 1]);
    const read = vi.spyOn(me.store, "entries");
    me.store.list = async (prefix) => me.keys(prefix).map((key) => [key, ""]);
    const words = await me.words();
    expect(read.mock.calls.join()).not.toMatch(/\/[12]\//);
    const [summary] = me.keys("summary");
    for (const damaged of ["", me.store.files.get(summary).replace('"words":[', '"words":[7,')]) {
      me.store.files.set(summary, damaged);
      expect(await me.words()).toEqual(words);
    }
    expect(JSON.parse((await me.exported()).split("\n")[1]).log).toHaveLength(1_100 + 25);
  });

  it("takes a day's mark from the tab that was first", async () => {
    const me = device();
    await me.practise(0);
    me.time = noonOn(2);
    const [one, other] = [await me.tab().start(LIST), await me.tab().start(LIST)];
    await one.play({ type: "answer", text: "xx" });
    const { view } = await other.play({ type: "answer", text: WORDS[0].text });
    expect([view.known, other.overview().trickiest[0].text]).toEqual([0, WORDS[0].text]);
  });

  it("is outdated by another tab's move or a new day, but not by its own move", async () => {
    const me = device();
    const [one, other] = [await me.tab().start(LIST), await me.tab().start(LIST)];
    await one.play({ type: "next" });
    await other.save();
    const reopened = await me.tab().start(LIST);
    expect([one, other, reopened].map((each) => each.isOutdated())).toEqual([false, true, false]);
    me.time = noonOn(1);
    expect(one.isOutdated()).toBe(true);
  });

  it("loses nothing to two tabs that fold at once", async () => {
    const me = device();
    const tabs = [await me.tab().start(LIST), await me.tab().start(LIST)];
    const busy = async (tab, at) => {
      for (let moves = 0; moves < 150; moves++)
        await tab.play({ type: "set-aside", key: WORDS[at].text });
    };
    await Promise.all(tabs.map(busy));
    const rows = JSON.parse((await me.exported()).split("\n")[1]).log;
    expect(rows.flatMap((row) => row.slice(3))).toHaveLength(300);
  });

  it("plays on with one warning when the disk is full, and stores it all later", async () => {
    const me = device();
    const write = vi.spyOn(me.store, "write").mockRejectedValue(new Error("Full."));
    const practice = await me.tab().start(LIST);
    while (practice.session.getView().step !== "done") {
      await practice.play(nextMove(practice.session.getView()));
    }
    expect(await practice.save()).toBe(false);
    expect(me.warnings).toEqual(["Progress is not being saved, but you can play on. Full."]);
    write.mockRestore();
    expect(await practice.save()).toBe(true);
    expect(await me.words()).toEqual(practice.overview().words);
  });

  it("plays where the store cannot even be read", async () => {
    const blocked = () => Promise.reject(new Error("Blocked."));
    const me = device({ ...memoryStore(), entries: blocked, write: blocked });
    expect((await me.practise(0)).overview().learning).toBe(6);
    expect(me.warnings).toHaveLength(1);
  });

  it("keeps and skips a piece that is damaged or newer", async () => {
    const me = device();
    const { id } = await me.practise(0);
    const newer = JSON.stringify({ format: "wordtangle-practice-log", version: 2 });
    const bad = [0, 2].map((level) => `practice/logs/${id}/${level}/bad.json`);
    me.store.files.set(bad[0], "{").set(bad[1], newer);
    const practice = await me.tab().start(LIST);
    for (let moves = 0; moves < 40; moves++)
      await practice.play({ type: "bring-back", key: WORDS[0].text });
    expect([practice.overview().learning, me.keys("bad")]).toEqual([6, bad]);
    expect(me.warnings).toEqual([
      `The save ${bad[0]} was kept but skipped. It is not complete JSON.`,
      `The save ${bad[1]} was kept but skipped. It has version 2; update WordTangle to open it.`,
    ]);
    expect((await exportProgress(me.games)).leftOut).toBe(2);
  });
});

describe("an export", () => {
  it("carries a list and its log, and importing it again changes nothing", async () => {
    const [phone, laptop] = [device(), device()];
    await phone.practise(0);
    const { text, ...counts } = await exportProgress(phone.games);
    expect(counts).toEqual({ saves: 0, games: 0, practice: 1, leftOut: 0 });
    expect((await importGames(laptop.games, text)).practice).toMatchObject({ added: 1 });
    const files = new Map(laptop.store.files);
    expect((await importGames(laptop.games, text)).practice).toMatchObject({ known: 1 });
    expect(laptop.store.files).toEqual(files);
    await laptop.practise(2);
    const back = await importGames(phone.games, await laptop.exported());
    expect([back.practice.updated, back.problems]).toEqual([1, []]);
    expect((await phone.tab().lists())[0].known).toBe(6);
  });

  it("is split between lists, and a bad line is skipped", async () => {
    const me = device();
    for (const learner of ["Ana", "Ben"]) await me.practise(0, undefined, { learner });
    expect((await exportInParts(me.games, 100)).map(({ practice }) => practice)).toEqual([1, 1]);
    const text = (await me.exported()).replace('"title"', '"colour":1,"title"');
    const { problems, practice } = await importGames(device().games, text);
    expect([practice.added, problems[0].line]).toEqual([1, 2]);
    expect(problems[0].message).toContain("a field, colour,");
  });

  it("gives two devices one schedule, whichever is merged into which @slow", async () => {
    const sitting = fc.record({
      day: fc.nat(9),
      missed: fc.subarray(WORDS.map(({ text }) => text)),
    });
    const sittings = fc.array(sitting, { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(sittings, sittings, async (...plans) => {
      const [a, b, ab, ba] = [device(), device(), device(), device()];
      const entries = [];
      for (const [at, me] of [a, b].entries()) {
        for (const { day, missed } of plans[at]) {
          const practice = await me.practise(day, (text) => !missed.includes(text));
          entries.push(...practice.session.getEntries());
        }
      }
      const [fromA, fromB] = [await a.exported(), await b.exported()];
      await importGames(a.games, fromB);
      await importGames(b.games, fromA);
      await importGames(ab.games, fromA + fromB);
      await importGames(ba.games, fromB + fromA + fromB);
      const whole = new PracticeHistory(FSRS_SCHEDULER);
      whole.add(entries.toReversed());
      for (const me of [a, b, ab, ba]) {
        const { session } = await me.tab().start(LIST);
        expect(session.history.getSummary()).toEqual(whole.getSummary());
      }
    });
    await fc.assert(property, { seed: 25, numRuns: 25 });
  });
});
