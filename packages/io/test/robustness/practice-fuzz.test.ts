import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { noonOn } from "../../../core/test/learner.ts";
import { exportProgress, importGames, SavedGames } from "../../src/index.ts";
import { readPracticeCode, SavedPractice } from "../../src/practice/index.ts";
import { memoryStore } from "../stores.ts";
import { fuzz, outcomeOf } from "./fuzzing.ts";
import { mutateJson, mutateText, resealed, UNSAFE } from "./mutate.ts";

const frozen = JSON.parse(
  readFileSync(new URL("../fixtures/frozen/practice-v1.json", import.meta.url), "utf8"),
);
const LINE: string = frozen.export.split("\n")[1];
const quiet = { warn: () => {} };

/** Every list in a store is safe to show, and its session can be played to the end. */
async function checkStore(
  store: ReturnType<typeof memoryStore>,
  onWarning = (_: { message: string }) => {},
) {
  const saved = new SavedPractice(store, { now: () => noonOn(30), onWarning });
  for (const { id, title, learner } of await saved.lists()) {
    const practice = (await saved.open(id))!;
    const { words, known, learning, unseen, aside, of } = practice.overview();
    assert.doesNotMatch(
      [title, learner, ...words.flatMap(({ text, clue }) => [text, clue])].join(),
      UNSAFE,
    );
    assert.equal(known + learning + unseen + aside, of);
    const { session } = practice;
    for (let moves = 0; session.getView().step !== "done"; moves++) {
      assert.ok(moves < 200);
      session.play({ type: "give-up" });
      session.play({ type: "next" });
    }
  }
}

fuzz("exported list in practice", 30_000, (dice) => {
  const line = dice.oneIn(4) ? mutateText(LINE, dice) : mutateJson(LINE, dice);
  const [store, copy] = [memoryStore(), memoryStore()];
  const read = () => importGames(new SavedGames(store, quiet), line);
  return outcomeOf(line, read, async () => {
    await checkStore(store, ({ message }) => assert.fail(message));
    const { text } = await exportProgress(new SavedGames(store, quiet));
    await importGames(new SavedGames(copy, quiet), text);
    assert.equal((await exportProgress(new SavedGames(copy, quiet))).text, text);
  });
});

fuzz("store of practice", 10_000, async (dice) => {
  const store = memoryStore(new Map(Object.entries(frozen.store)));
  const [key, text] = dice.pick([...store.files]);
  const damaged = dice.oneIn(2) ? mutateText(text, dice) : mutateJson(text, dice);
  store.files.set(key, damaged);
  let outcome = "read";
  await checkStore(store, ({ message }) => {
    assert.doesNotMatch(message, UNSAFE);
    outcome = "refused";
  });
  assert.ok(key.includes("summary") || store.files.get(key) === damaged);
  return outcome;
});

fuzz("code of a list to practise", 30_000, (dice) => {
  const code = dice.oneIn(3) ? mutateText(frozen.code, dice) : resealed(frozen.code, 3, dice);
  return outcomeOf(
    code,
    () => readPracticeCode(code),
    async (list) => {
      const store = memoryStore();
      await new SavedPractice(store).start(list);
      await checkStore(store);
    },
  );
});
