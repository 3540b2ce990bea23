import fc from "fast-check";
import { expect, it } from "vitest";
import { madeUpWords, noonOn, playOn } from "../../../core/test/learner.ts";
import { shelf } from "../../test/library.ts";
import { begunRun } from "../../test/sets.ts";
import { memoryStore } from "../../test/stores.ts";
import { practiceList, SavedPractice } from "../practice/index.ts";
import { encodeResultCode, findResults } from "../sets/index.ts";
import { sealed } from "../share/code-text.ts";
import { practiceCsv, tabulatePractice, tabulateResults } from "./index.ts";
import { PracticeInbox } from "./internal.ts";

const LIST = practiceList(madeUpWords(8), { title: "Unité 1", source: "a" });

/** A pupil's code after a session on each of these days. */
async function codeOf(learner: string, days: number[], list = LIST): Promise<string> {
  const store = memoryStore();
  let code = "";
  for (const day of days) {
    const practice = await new SavedPractice(store, { now: () => noonOn(day) }).start(list, {
      learner,
    });
    playOn(practice.session);
    await practice.save();
    code = practice.resultCode();
  }
  return code;
}

it("a result is found in any text, beside a set's and apart from it", async () => {
  const [code, run] = [await codeOf("Zoë", [0, 2]), begunRun()];
  const text = `Hi!\n${code.slice(0, 30)}\n> ${code.slice(30)} and ${encodeResultCode(run)} ${code}`;
  const { results, problems, practice } = findResults(text);
  expect([results.length, problems]).toEqual([1, []]);
  const counts = { known: 6, learning: 2, of: 8 };
  expect(practice).toMatchObject([
    { code, line: 2, name: "Zoë", title: "Unité 1", at: noonOn(2), ...counts },
  ]);
  expect(tabulateResults(run.set, text).problems).toMatchObject([{ code: "result.foreign" }]);
  expect(findResults(code.slice(0, -2))).toMatchObject({ problems: [{ code: "result.damaged" }] });
});

it("somebody who gave no name is asked for one", async () => {
  const practice = await new SavedPractice(memoryStore()).start(LIST);
  expect(() => practice.resultCode()).toThrow("Type your name first.");
  expect(findResults(practice.resultCode("Sam")).practice).toMatchObject([
    { name: "Sam", known: 0 },
  ]);
});

it("each name's latest result counts, in a table for each list and direction", async () => {
  const longer = practiceList(madeUpWords(9), { title: "=Unit 1", source: "a" });
  const codes = [
    await codeOf("ana", [0, 2], longer),
    await codeOf("Ben", [0]),
    await codeOf("Ana", [0]),
    await codeOf("Ben", [1], { ...LIST, reverse: true }),
  ];
  const tablesOf = (all: string[]) => tabulatePractice(findResults(all.join(" ")).practice);
  expect(tablesOf(codes.toReversed())).toEqual(tablesOf(codes));
  expect(practiceCsv(tablesOf(codes)).split("\r\n").slice(1, -1)).toEqual([
    `"'=Unit 1",ana,6,3,9,"'2027-01-03"`,
    `"'=Unit 1",Ben,0,6,8,"'2027-01-01"`,
    `Unité 1 (in reverse),Ben,0,6,8,"'2027-01-02"`,
  ]);
});

it("the inbox keeps results once, and removes a name with all of its results", async () => {
  const inbox = new PracticeInbox(shelf().library);
  const codes = [await codeOf("Ana", [0]), await codeOf("ANA", [1]), await codeOf("Ben", [0])];
  await inbox.file(codes[0]);
  expect(await inbox.file(codes.join("\n"))).toMatchObject({ added: { length: 2 }, repeats: 1 });
  const names = async () =>
    (await inbox.tables()).flatMap(({ pupils }) => pupils.map(({ name }) => name));
  const removed = await inbox.remove((await inbox.tables())[0], "ana");
  expect(await names()).toEqual(["Ben"]);
  await inbox.bringBack(removed);
  expect(await names()).toEqual(["ANA", "Ben"]);
  await inbox.remove((await inbox.tables())[0]);
  expect(await inbox.tables()).toEqual([]);
});

it("results are in the library's backup, and restoring adds only those that are missing", async () => {
  const [here, there] = [shelf(), shelf()];
  const codes = [await codeOf("Ana", [0]), await codeOf("Ben", [0])];
  await new PracticeInbox(here.library).file(codes.join("\n"));
  await new PracticeInbox(there.library).file(codes[0]);
  const { text, ...counts } = await here.library.backUp();
  expect([counts, text.includes('"version":2')]).toEqual([{ lists: 0, practice: 2 }, true]);
  const faults = async (given: string) =>
    (await there.library.restore(given)).problems.map(({ code }) => code);
  expect(await faults(text.slice(0, -9))).toEqual(["backup.practice-skipped"]);
  expect(await faults(text.split("\n")[0])).toEqual(["backup.cut-short"]);
  there.state.full = true;
  expect([await faults(text), there.files.size]).toEqual([["backup.no-room"], 1]);
  there.state.full = false;
  expect(await there.library.restore(text)).toMatchObject({ practice: 2, problems: [] });
  expect(there.files).toEqual(here.files);
});

it("any bytes under a true checksum are a sound result or a damaged code", () => {
  const small = fc.array(fc.constantFrom(0, 0, 0, 1, 2, 27, 65, 129, 255), { maxLength: 14 });
  const outcomes = new Set();
  const property = fc.property(small, (body) => {
    const bytes = Buffer.from([0, 0, 0, 0, 0, 1, 2, 0, body.length, ...body]);
    const { practice = [], problems } = findResults(
      sealed(`r2-abcd1234${bytes.toString("base64url")}`),
    );
    outcomes.add(problems[0]?.code ?? "read");
    for (const { name, title, known, learning, of } of practice) {
      expect(name + title).toMatch(/^\P{Cc}+$/u);
      expect(known + learning).toBeLessThanOrEqual(of);
    }
  });
  fc.assert(property, { seed: 25, numRuns: 1_000 });
  expect(outcomes).toEqual(new Set(["read", "result.damaged"]));
});
