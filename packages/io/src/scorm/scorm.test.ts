import { makeJumble, newSet, type SetRun } from "@wordtangle/core";
import { expect, test } from "vitest";
import { type Moodle, moodleVisit } from "../../test/moodle.ts";
import { cafe, memoryStore } from "../../test/stores.ts";
import { encodeResultCode } from "../sets/index.ts";
import { learnerName, timespan } from "./report.ts";
import { ScormSession } from "./session.ts";

const PUPIL = { "cmi.core.student_id": "7", "cmi.core.student_name": "Núñez, Ana" };
const CAFE = { type: "word", word: "café" };
const ROW = { type: "word", word: "row" };
const SKIP = { type: "skip" };
const SET = newSet([cafe()]);
let clock = 1;

function course(tracks = {}, store = memoryStore()) {
  const moodle: Moodle = { tracks: { ...PUPIL, ...tracks } };
  const troubles: string[] = [];
  const begin = (changes = {}) =>
    ScormSession.begin(
      { ...moodleVisit(moodle), ...changes },
      { store, now: () => clock++, unnamed: "Pupil", onTrouble: (each) => troubles.push(each) },
    );
  const visit = async (changes = {}, set = SET) => {
    const session = begin(changes);
    const run: SetRun = await session.resume(set);
    const play = async (...moves) => {
      for (const move of moves) {
        expect(run.current.playthrough.play(move).ok).toBe(true);
        await session.save(run);
      }
    };
    return { session, run, play };
  };
  const grade = () => ["lesson_status", "score.raw"].map((of) => moodle.tracks[`cmi.core.${of}`]);
  return { moodle, troubles, store, begin, visit, grade };
}

test("a pupil who leaves before moving can still earn a grade, which the next visit confirms", async () => {
  const { begin, visit, grade, troubles, store } = course();
  begin().finish();
  for (const _ of ["second", "third"]) (await visit()).session.finish();
  expect(grade()).toEqual(["incomplete", undefined]);
  const first = await visit();
  await first.play(CAFE);
  first.session.finish();
  expect(grade()).toEqual(["incomplete", "50"]);
  store.files.clear();
  const second = await visit();
  await second.play(ROW);
  expect([second.session.delivery, ...grade()]).toEqual(["unconfirmed", "completed", "100"]);
  const review = await visit();
  expect([review.session.delivery, troubles]).toEqual(["recorded", []]);
  expect(encodeResultCode(review.run)).toBe(encodeResultCode(second.run));
});

test("a score that was lost on the way is sent at the end, though it has not changed", async () => {
  const { moodle, visit, grade } = course();
  const { play } = await visit();
  moodle.down = true;
  await play(CAFE);
  moodle.down = false;
  await play(SKIP);
  expect([...grade(), moodle.tracks["cmi.core.score.max"]]).toEqual(["completed", "50", "100"]);
});

test.each(["the network returns", "the pupil returns"])(
  "a result that was lost is not claimed, and arrives when %s",
  async (when) => {
    const { moodle, visit, grade } = course();
    const { session, run, play } = await visit();
    moodle.down = true;
    await play(CAFE, ROW);
    moodle.down = false;
    session.commit();
    expect([session.delivery, ...grade()]).toEqual(["unconfirmed", "incomplete", undefined]);
    if (when === "the network returns") await session.sendAgain();
    else expect((await visit()).session.delivery).toBe("unconfirmed");
    const review = await visit();
    expect([review.session.delivery, ...grade()]).toEqual(["recorded", "completed", "100"]);
    expect(review.run.getRecord()).toEqual(run.getRecord());
  },
);

test("a network that fails as the grade is sent leaves a run that earns it on the next visit", async () => {
  const { moodle, visit, grade, store } = course();
  const api = moodleVisit(moodle);
  const LMSCommit = () => {
    moodle.down = api.LMSGetValue("cmi.core.lesson_status") === "completed";
    return api.LMSCommit();
  };
  await (await visit({ ...api, LMSCommit })).play(CAFE, ROW);
  expect(grade()).toEqual(["incomplete", ""]);
  moodle.down = false;
  store.files.clear();
  await visit();
  expect(grade()).toEqual(["completed", "100"]);
});

test("an old tab does not replace the grade of a finished run", async () => {
  const { visit, grade } = course();
  const [one, stale] = [await visit(), await visit()];
  await one.play(CAFE, ROW);
  await stale.session.sendAgain();
  await stale.play({ type: "give-up" });
  stale.session.finish();
  expect(grade()).toEqual(["completed", "100"]);
});

test("a pupil who is locked into review is told, and keeps a run that no namesake sees", async () => {
  const locked = { "cmi.core.lesson_status": "completed" };
  const { visit, troubles, store } = course(locked);
  const written: string[] = [];
  const { session, run, play } = await visit({ LMSSetValue: (element) => written.push(element) });
  await play(CAFE, ROW);
  session.finish();
  expect([session.delivery, troubles, written]).toEqual(["closed", ["closed"], []]);
  expect(encodeResultCode((await visit()).run)).toBe(encodeResultCode(run));
  const namesake = course({ ...locked, "cmi.core.student_id": "8" }, store);
  const newAttempt = course({}, store);
  for (const other of [namesake, newAttempt]) {
    expect((await other.visit()).run.score().found).toBe(0);
  }
});

test("a grade for other games stands until a move, and a device that keeps nothing is no bar", async () => {
  const fail = () => Promise.reject(new Error("Blocked"));
  const { visit, grade, troubles } = course(
    { "cmi.core.lesson_status": "incomplete", "cmi.core.score.raw": "9", "cmi.suspend_data": "p" },
    { ...memoryStore(), entries: fail },
  );
  (await visit()).session.finish();
  expect([troubles, grade()]).toEqual([["misfit"], ["incomplete", "9"]]);
  await (await visit()).play(CAFE);
  expect((await visit()).run.score().found).toBe(1);
});

test("a refusal is told, but not one of interactions alone", async () => {
  const deliveryWith = async (changes) => {
    const { session, play } = await course().visit(changes);
    await play(CAFE);
    return session.delivery;
  };
  const refusing = (part: string) => ({ LMSSetValue: (element) => !element.includes(part) });
  expect(await deliveryWith(refusing("interactions"))).toBe("unconfirmed");
  expect(await deliveryWith(refusing("score"))).toBe("refused");
  expect(await deliveryWith({ LMSCommit: () => "false" })).toBe("refused");
  expect(course().begin({ LMSInitialize: () => "false" })).toBeNull();
});

test("a run of a hundred games keeps within the platform's limits, for a pupil with no name", async () => {
  const jumble = makeJumble({ solution: "кот", scrambled: "окт" });
  const { moodle, visit, grade, troubles } = course({ "cmi.core.student_name": "" });
  const { run, play } = await visit({}, newSet(Array(100).fill(jumble)));
  await play(...Array(100).fill({ type: "give-up" }));
  expect([run.name, troubles, grade()]).toEqual(["Pupil", [], ["completed", "0"]]);
  expect(moodle.tracks["cmi.interactions.99.id"]).toBe("word-100");
});

test("writes SCORM's timespans", () => {
  expect([0, 59_600, 3_723_000, 4e10, -5_000].map(timespan)).toEqual([
    ...["00:00:00", "00:01:00", "01:02:03", "9999:06:40", "00:00:00"],
  ]);
});

test("makes a usable name of any that a platform gives", () => {
  expect(["Núñez, Ana", " , ", "Cher", "𠮷".repeat(30)].map(learnerName)).toEqual([
    ...["Ana Núñez", "", "Cher", "𠮷".repeat(20)],
  ]);
});
