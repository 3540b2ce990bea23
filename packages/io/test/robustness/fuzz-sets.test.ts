import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { type GameSet, newSet, newSpell, SetRun, setWords, wordBank } from "@wordtangle/core";
import { contestView, newContest, withContestMove } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { parseJson } from "../../src/formats/fields.ts";
import {
  practiceCsv,
  resultsCsv,
  tabulatePractice,
  tabulateResults,
} from "../../src/results/index.ts";
import {
  encodeResultCode,
  encodeSetCode,
  filledForm,
  findResults,
  loadSet,
  packRun,
  readSetCode,
  SavedRuns,
  setId,
  storeSet,
  unpackRun,
} from "../../src/sets/index.ts";
import { contestText, noteRun, readContest, unfinishedSets } from "../../src/sets/internal.ts";
import { runText } from "../../src/sets/run-document.ts";
import { sealed } from "../../src/share/code-text.ts";
import { begunRun, frozen, satTest } from "../sets.ts";
import { cafe, memoryStore } from "../stores.ts";
import { fuzz, fuzzText } from "./fuzzing.ts";
import { mutateJson, mutateText, resealed, UNSAFE } from "./mutate.ts";
import { run, TIMEOUT } from "./runs.ts";

const RUN = begunRun();
const SET = RUN.set;

function checkSet(set: GameSet) {
  const texts = setWords(set).flatMap(({ text, clue }) => [text, clue]);
  assert.doesNotMatch(
    [set.title, ...(set.names ?? []), ...texts, ...wordBank(set, 0)].join(" "),
    UNSAFE,
  );
  const run = new SetRun(set, { name: set.names?.[0] ?? "A", startedAt: 0 });
  assert.equal(run.score().of, texts.length / 2);
  const copy = readSetCode(encodeSetCode(set));
  assert.deepEqual([setId(copy), copy.names, copy.form], [setId(set), set.names, set.form]);
  if (set.form) assert.match(filledForm(run)!.link, RegExp(`^https:.*=${encodeResultCode(run)}`));
}

const CODE = encodeSetCode(SET);
fuzzText(
  "set code",
  100_000,
  (dice) => (dice.oneIn(5) ? mutateText(CODE, dice) : resealed(CODE, 3, dice)),
  readSetCode,
  checkSet,
);

/** What version 2 adds: written forms, names and a form, young readers, and the lantern. */
const LATER_CODES: string[] = [
  JSON.parse(frozen("written-v3.json")).setCode,
  JSON.parse(frozen("classes-v2.json")).set,
  JSON.parse(frozen("young-readers-v2.json")).code,
  JSON.parse(frozen("lantern-v3.json")).set,
];
fuzzText(
  "version 2 set code",
  50_000,
  (dice) => resealed(dice.pick(LATER_CODES), 3, dice),
  readSetCode,
  checkSet,
);

for (const [name, sets] of [
  ["set document", [SET]],
  ["version 2 set document", LATER_CODES.map(readSetCode)],
] as const) {
  const documents = sets.map((set) => JSON.stringify(storeSet(set)));
  fuzzText(
    name,
    30_000,
    (dice) => mutateJson(dice.pick(documents), dice),
    (json) => loadSet(parseJson(json)),
    checkSet,
  );
}

const TEST = newSet([
  cafe(),
  newSpell(["l'été", "مدرسة", "CO2", "badge"].map((text) => ({ text }))),
]);
const ATTEMPTS = ["lété", "مدرسه", "?", "baj"];

const LATER_RUN = satTest(newSet(TEST.games, { settings: { lantern: true } }), "Zoë", ATTEMPTS, 3);

for (const [name, played] of [
  ["packed run", RUN],
  ["version 2 packed run", LATER_RUN],
] as const) {
  const { set } = played;
  fuzzText(
    name,
    50_000,
    (dice) => {
      if (dice.oneIn(5)) return resealed(packRun(played), 3, dice);
      const text = mutateJson(runText(set, played.getRecord()), dice);
      return sealed(`p1-${deflateRawSync(text).toString("base64url")}`);
    },
    (packed) => unpackRun(set, packed),
    (resumed) => {
      assert.equal(encodeResultCode(unpackRun(set, packRun(resumed))), encodeResultCode(resumed));
    },
  );
}

fuzz("store of runs", 20_000, async (dice) => {
  const [store, { set }] = [memoryStore(), LATER_RUN];
  await new SavedRuns(store).save(LATER_RUN);
  await noteRun(store, LATER_RUN, 1);
  const [key, text] = dice.pick([...store.files]);
  store.files.set(key, mutateJson(text, dice));
  let outcome = "read";
  const onWarning = ({ message }: { message: string }) => {
    assert.doesNotMatch(message, UNSAFE);
    outcome = "refused";
  };
  const runs = new SavedRuns(store, { onWarning });
  assert((await unfinishedSets(store)).length <= 1);
  await runs.latest(set);
  const isWhole = !key.startsWith(`sets/${setId(set)}-`);
  const found = await runs.find(set, "zoë");
  if (isWhole) assert.deepEqual(found!.getRecord(), LATER_RUN.getRecord());
  else assert.equal(found === null, outcome === "refused");
  await runs.save(LATER_RUN);
  // What cannot be read is left alone.
  assert(outcome === "read" || store.files.has(key));
  return outcome;
});

const MARKS_ALONE = runText(TEST, {
  name: "Zoë",
  startedAt: 1,
  games: [
    { outcomes: ["found", "missed"] },
    { outcomes: ["missed", "hinted", "missed", "not-reached"], wrote: ["lété", "", "", ""] },
  ],
});
fuzzText(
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

const PRACTICE_RESULT = frozen("practice-result-r2.txt").trim();
fuzz("result of Practice", 100_000, async (dice) => {
  const isForged = dice.oneIn(2);
  const text = isForged
    ? resealed(PRACTICE_RESULT, 11, dice)
    : mutateText(`Hi,\n${PRACTICE_RESULT}\nBye`, dice);
  const { practice = [] } = findResults(text);
  for (const { code, known, learning, of } of practice) {
    assert((isForged || code === PRACTICE_RESULT) && known + learning <= of);
  }
  const csv = practiceCsv(tabulatePractice(practice));
  assert.doesNotMatch(csv.replaceAll("\r\n", ""), UNSAFE);
  assert.doesNotMatch(csv, /NaN/);
  return practice.length > 0 ? "read" : "refused";
});

fuzzText(
  "contest, after random play,",
  20_000,
  (dice) => {
    const teams = ["Owls", "Bees", "ברווזים"].slice(dice.below(2));
    let contest = newContest({ teams, answers: dice.pick(["board", "slates"]), seconds: 30 });
    for (let turns = dice.below(25); turns > 0; turns--) {
      const moves = contestView(SET, contest).moves.filter((move) => move !== "finish");
      if (moves.length > 0) contest = withContestMove(SET, contest, dice.pick(moves));
    }
    assert.deepEqual(readContest(SET, contestText(contest)), contest);
    return mutateJson(contestText(contest), dice);
  },
  (text) => readContest(SET, text),
  (contest) => {
    assert.doesNotMatch(contest.teams.join(), UNSAFE);
    assert(
      contestView(SET, contest).scores.every((score) => Number.isInteger(score) && score >= 0),
    );
  },
);
