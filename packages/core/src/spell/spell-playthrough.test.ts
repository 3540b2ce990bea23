import fc from "fast-check";
import { expect, test } from "vitest";
import {
  narrate,
  newSet,
  newSpell,
  restoreGame,
  SetRun,
  scoreOf,
  setWords,
  shareResult,
  wordBank,
} from "../index.ts";
import { settledOutcomes } from "../sets/counting.ts";

const FRENCH = [
  { text: "l'école (f)", clue: "school" },
  { text: "le copain / la copine", clue: "friend" },
  { text: "l'ami", clue: "Friend" },
];

/** A test after these moves: "?" is a hint, ">" a skip, and anything else an attempt. */
function after(moves: string[], words = FRENCH) {
  const game = restoreGame({ puzzle: newSpell(words, { language: "fr" }) });
  for (const text of moves) game.play(moveOf(text));
  return game;
}
const moveOf = (text: string) =>
  text === "?" ? { type: "hint" } : text === ">" ? { type: "skip" } : { type: "answer", text };

test("a wrong word is shown, retyped and asked again, and its first attempt stays its mark", () => {
  const wrong = after(["l'ecole"]).getView();
  expect(wrong).toMatchObject({ retype: true, clue: "school", outcomes: ["missed"], toRepeat: 1 });
  expect(wrong.marked).toEqual({
    wrote: "l'ecole",
    text: "l'école (f)",
    right: false,
    why: "accents",
  });
  expect(narrate(wrong)).toBe("Check the accents. Now type: l'école (f)");
  const moves = ["l'ecole", "lecole", "l'école", "la copine", "l'ami"];
  expect(after(moves).getView()).toMatchObject({ again: true, clue: "school", unaided: 2 });
  const ended = after([...moves, "l'école"]).getView();
  expect(ended).toMatchObject({ status: "won", unaided: 2, of: 3, bestRun: 2, stars: 1 });
  expect(ended.results[0]).toMatchObject({ outcome: "missed", wrote: "l'ecole" });
});

test("a hint gives a letter with any sign before it, and the word no longer counts as unaided", () => {
  expect([["?"], ["?", "?"]].map((moves) => after(moves).getView().hint)).toEqual(["l", "l'é"]);
  const view = after(["?", "l'école", ">", "l'ami"]).getView();
  expect(view.outcomes).toEqual(["hinted", "missed", "found"]);
  expect(narrate(view)).toBe("1 of 3 words right, and 1 with hints.");
  expect(scoreOf(view)).toEqual({ stars: 1, missed: 1, spent: 0, hints: 1 });
  expect(shareResult(view).split("\n")[1]).toBe("💡❌🟨");
});

test("another word with the same clue, and an empty attempt, are not marked", () => {
  const game = after(["l'école"]);
  expect(game.play(moveOf("l'ami")).message).toBe("That fits too. There is another word.");
  expect(game.play(moveOf(" ? ")).code).toBe("spell.nothing-typed");
  expect(game.play(moveOf("x".repeat(201))).code).toBe("spell.answer-too-long");
  expect(game.getView().outcomes).toEqual(["found"]);
});

test("giving up misses the words that have no mark, and costs nothing once all have one", () => {
  const statuses = [["l'école"], ["x", "l'école", "le copain", "l'ami"]].map((moves) => {
    const { view } = after(moves).play({ type: "give-up" });
    return [view.status, view.outcomes.join()];
  });
  expect(statuses).toEqual([
    ["lost", "found,missed,missed"],
    ["won", "missed,found,found"],
  ]);
});

test("a rude attempt is masked for the player, and kept for the teacher", () => {
  const set = newSet([newSpell([{ text: "shirt" }, { text: "CO2" }])]);
  const run = new SetRun(set, { name: "Ana", startedAt: 1 });
  const { playthrough } = run.current;
  for (const text of ["shit", ">", "co2", "shirt"]) {
    expect(JSON.stringify(playthrough.play(moveOf(text)).view)).not.toMatch(/shit/);
    expect(playthrough.getView().difference?.wrote[0].letter).not.toBe("s");
  }
  expect(run.misspellings()).toEqual(["shit", undefined]);
  expect(run.outcomes()).toEqual(["missed", "found"]);
});

test("a set lists a test's words, gives it no word bank, and may forbid hints and skipping", () => {
  const settings = { wordBank: true, hints: false, skipping: false };
  const set = newSet([newSpell(FRENCH)], { settings });
  expect(setWords(set).map(({ answer, text }) => [answer, text])).toEqual([
    ["LÉCOLE", "l'école (f)"],
    ["LECOPAIN", "le copain / la copine"],
    ["LAMI", "l'ami"],
  ]);
  expect(wordBank(set, 0)).toEqual([]);
  const { playthrough } = new SetRun(set, { name: "Ana", startedAt: 1 }).current;
  const allowed = ["?", ">", "wrong", ">"].map((text) => playthrough.play(moveOf(text)).ok);
  expect(allowed).toEqual([false, false, true, true]);
});

test("the keys are the whole list's special letters, and none of another script", () => {
  const words = ["garçon", "été", "Straße", "山", "ёж"].map((text) => ({ text, clue: "" }));
  expect(after([], words).getView().keys).toEqual(["ç", "é", "ß", "ё"]);
});

test.each([
  [[], "spell.word-count"],
  [[{ text: "--" }], "spell.untypable"],
  [[{ text: "a".repeat(201) }], "spell.too-long"],
])("%j is no test", (words, code) => {
  expect(() => newSpell(words)).toThrow(expect.objectContaining({ code }));
});

test("any play replays to the same view, which holds no word before it is asked", () => {
  const words = ["badge", "knight", "rhythm"].map((text, at) => ({ text, clue: `Clue ${at}` }));
  const typed = fc.constantFrom("?", ">", "baj", "BADGE", "Knight.", "RHYTHM");
  fc.assert(
    fc.property(fc.array(typed, { maxLength: 14 }), (moves) => {
      const game = after(moves, words);
      const view = game.getView();
      expect(restoreGame({ puzzle: game.puzzle, moves: game.getMoves() }).getView()).toEqual(view);
      const { hint: _, ...shown } = view;
      for (const { text } of words.slice(view.outcomes.length)) {
        expect(JSON.stringify(shown)).not.toContain(text);
      }
    }),
    { seed: 1 },
  );
});

test("a test that is handed in early has missed only the words that were marked", () => {
  const set = newSet([newSpell(FRENCH)], { settings: { skipping: false } });
  const outcomes = ["missed", "not-reached", "not-reached"] as const;
  expect(settledOutcomes(set, { finished: false, outcomes })).toEqual(outcomes);
});
