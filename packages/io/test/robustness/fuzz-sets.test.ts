import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { type GameSet, newSet, newSpell, SetRun, setWords, wordBank } from "@wordtangle/core";
import { expect, test } from "vitest";
import { resultsCsv, tabulateResults } from "../../src/results/index.ts";
import {
  encodeResultCode,
  encodeSetCode,
  loadSet,
  packRun,
  readSetCode,
  setId,
  storeSet,
  unpackRun,
} from "../../src/sets/index.ts";
import { runText } from "../../src/sets/run-document.ts";
import { sealed } from "../../src/share/code-text.ts";
import { begunRun, frozen, satTest } from "../sets.ts";
import { cafe } from "../stores.ts";
import { fuzz, outcomeOf } from "./fuzzing.ts";
import { mutateJson, mutateText, UNSAFE } from "./mutate.ts";
import { type Dice, run, TIMEOUT } from "./runs.ts";

const RUN = begunRun();
const SET = RUN.set;

function fuzzCode<T>(
  name: string,
  inputs: number,
  mutate: (dice: Dice) => string,
  read: (input: string) => T,
  check: (result: T) => void,
) {
  fuzz(name, inputs, (dice) => {
    const input = mutate(dice);
    return outcomeOf(input, () => read(input), check);
  });
}

/** A code with some bits changed after its first `keep` characters, and a true checksum. */
function resealed(code: string, keep: number, dice: Dice) {
  const bytes = Buffer.from(code.slice(keep, -7), "base64url");
  do bytes[dice.below(bytes.length)] ^= 1 << dice.below(8);
  while (dice.oneIn(3));
  const kept = dice.oneIn(10) ? bytes.subarray(0, dice.below(bytes.length)) : bytes;
  return sealed(code.slice(0, keep) + kept.toString("base64url"));
}

function checkSet(set: GameSet) {
  const texts = setWords(set).flatMap(({ text, clue }) => [text, clue]);
  assert.doesNotMatch([set.title, ...texts, ...wordBank(set, 0)].join(" "), UNSAFE);
  assert.equal(new SetRun(set, { name: "A", startedAt: 0 }).score().of, texts.length / 2);
  assert.equal(setId(readSetCode(encodeSetCode(set))), setId(set));
}

const CODE = encodeSetCode(SET);
fuzzCode(
  "set code",
  100_000,
  (dice) => (dice.oneIn(5) ? mutateText(CODE, dice) : resealed(CODE, 3, dice)),
  readSetCode,
  checkSet,
);

const WRITTEN = JSON.parse(frozen("written-v3.json"));
fuzzCode(
  "version 2 set code",
  50_000,
  (dice) => resealed(WRITTEN.setCode, 3, dice),
  readSetCode,
  checkSet,
);

const DOCUMENTS = [storeSet(SET), WRITTEN.set].map((each) => JSON.stringify(each));
fuzzCode(
  "set document",
  50_000,
  (dice) => mutateJson(dice.pick(DOCUMENTS), dice),
  (json) => {
    let data: unknown;
    try {
      data = JSON.parse(json);
    } catch {}
    return loadSet(data);
  },
  checkSet,
);

fuzzCode(
  "packed run",
  50_000,
  (dice) => {
    if (dice.oneIn(5)) return resealed(packRun(RUN), 3, dice);
    const text = mutateJson(runText(SET, RUN.getRecord()), dice);
    return sealed(`p1-${deflateRawSync(text).toString("base64url")}`);
  },
  (packed) => unpackRun(SET, packed),
  (resumed) => {
    assert.equal(encodeResultCode(unpackRun(SET, packRun(resumed))), encodeResultCode(resumed));
  },
);

const TEST = newSet([
  cafe(),
  newSpell(["l'été", "مدرسة", "CO2", "badge"].map((text) => ({ text }))),
]);
const ATTEMPTS = ["lété", "مدرسه", "?", "baj"];

const MARKS_ALONE = runText(TEST, {
  name: "Zoë",
  startedAt: 1,
  games: [
    { outcomes: ["found", "missed"] },
    { outcomes: ["missed", "hinted", "missed", "not-reached"], wrote: ["lété", "", "", ""] },
  ],
});
fuzzCode(
  "test kept as its marks",
  20_000,
  (dice) => sealed(`p1-${deflateRawSync(mutateJson(MARKS_ALONE, dice)).toString("base64url")}`),
  (packed) => unpackRun(TEST, packed),
  (resumed) => {
    const table = tabulateResults(TEST, encodeResultCode(resumed));
    assert.equal(table.pupils[0].unaided, resumed.marks().unaided);
    assert.doesNotMatch(resultsCsv(table).replaceAll("\r\n", ""), UNSAFE);
  },
);

test.each([
  ["r1", RUN],
  ["r2", satTest(TEST, "Zoë", ATTEMPTS)],
])(
  "a mutated %s is counted soundly or passed over @slow",
  { timeout: TIMEOUT },
  async (version, played) => {
    const RESULT = encodeResultCode(played);
    assert(RESULT.startsWith(version));
    const share = await run("result", 200_000, (dice) => {
      const isForged = dice.oneIn(2);
      const text = isForged ? resealed(RESULT, 11, dice) : mutateText(`Hi,\n${RESULT}\nBye`, dice);
      const table = tabulateResults(played.set, text);
      const told = table.problems.flatMap((problem) => [problem.message, problem.text]);
      assert.doesNotMatch(told.join() + resultsCsv(table).replaceAll("\r\n", ""), UNSAFE);
      for (const { code, words } of table.pupils) {
        assert(isForged || code === RESULT);
        assert.equal(words.filter(({ outcome }) => outcome).length, table.words.length);
      }
      return table.pupils.length > 0 ? "counted" : "passed over";
    });
    expect(Math.min(share("counted"), share("passed over"))).toBeGreaterThan(0.01);
  },
);
