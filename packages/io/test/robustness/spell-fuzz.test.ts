import assert from "node:assert/strict";
import {
  type GamePuzzle,
  markSpelling,
  narrate,
  newSet,
  restoreGame,
  type SpellMove,
  type SpellPlaythrough,
} from "@wordtangle/core";
import { expect, test } from "vitest";
import { parseJson } from "../../src/formats/fields.ts";
import { encodeShareCode, exportProgress, importGames, readShareCode } from "../../src/index.ts";
import { encodeSetCode, loadSet, readSetCode, storeSet } from "../../src/sets/index.ts";
import { sealed as checksummed } from "../../src/share/code-text.ts";
import { storePuzzle } from "../../src/stored-puzzle.ts";
import { frozen } from "../sets.ts";
import { SPELLS } from "../spells.ts";
import { fuzz, outcomeOf } from "./fuzzing.ts";
import { mutateJson, mutateText, UNSAFE } from "./mutate.ts";
import { run, TIMEOUT } from "./runs.ts";
import { progressOn, sealed, sitting } from "./saves.ts";

const SET = newSet(SPELLS, { title: "Three" });

/** A test that was accepted is safe to show, can be won, and comes back from both kinds of code. */
function checkSpell(puzzle: GamePuzzle) {
  assert(puzzle.kind === "spell");
  const texts = puzzle.words.flatMap(({ text, clue }) => [text, clue]);
  assert.doesNotMatch([puzzle.title, ...texts].join(" "), UNSAFE);
  const game = restoreGame({ puzzle });
  for (const { text } of puzzle.words) assert(game.play({ type: "answer", text }).ok);
  assert.equal(game.getView().stars, 3);
  assert.deepEqual(readShareCode(encodeShareCode(puzzle)), puzzle);
  assert.deepEqual(readSetCode(encodeSetCode(newSet([puzzle]))).games, [puzzle]);
}

fuzz("Spell inside a share code", 50_000, (dice) => {
  const json = mutateJson(JSON.stringify(storePuzzle(dice.pick(SPELLS))), dice);
  return outcomeOf(json, () => readShareCode(sealed(json, 3)), checkSpell);
});

fuzz("set of Spells", 20_000, (dice) => {
  const bytes = Buffer.from(encodeSetCode(SET).slice(3, -7), "base64url");
  // The numbers come first, and a change to the deflated text after them is seldom readable.
  do bytes[dice.below(dice.oneIn(3) ? bytes.length : 12)]! ^= 1 << dice.below(8);
  while (dice.oneIn(3));
  const code = checksummed(`s2-${bytes.toString("base64url")}`);
  const json = mutateJson(JSON.stringify(storeSet(SET)), dice);
  const read = dice.oneIn(2) ? () => readSetCode(code) : () => loadSet(parseJson(json));
  return outcomeOf([code, json], read, ({ games }) => games.forEach(checkSpell));
});

fuzz("Spell save", 50_000, (dice) => {
  const { save } = JSON.parse(frozen("spell-v3.json"));
  save.moves.length = dice.below(save.moves.length + 1);
  const input = mutateJson(JSON.stringify(save), dice);
  const games = progressOn().all;
  return outcomeOf(
    input,
    () => importGames(games, input),
    async () => {
      const { added, problems } = await importGames(games, (await exportProgress(games)).text);
      assert.deepEqual([added, problems], [0, []]);
      for (const { record, playthrough } of await games.unfinished()) {
        assert.doesNotMatch(narrate(playthrough.getView()), UNSAFE);
        checkSpell(record.puzzle);
      }
    },
  );
});

test("a word's first attempt is its mark, across saves, and no view holds it early @slow", {
  timeout: TIMEOUT,
}, async () => {
  const share = await run("spell", 10_000, async (dice) => {
    const puzzle = dice.pick(SPELLS);
    const game = await sitting<SpellPlaythrough>(puzzle, dice);
    const marks: string[] = [];
    const hinted = new Set<number>();
    while (game.playthrough().getStatus() === "playing") {
      const before = game.playthrough().getView();
      const { text } = puzzle.words[before.word!]!;
      const { marked, skipped, clue, ...rest } = before;
      const shown = before.sameAgain ? narrate(before) : JSON.stringify([marked?.text, skipped]);
      if (!before.retype) assert(!(shown + JSON.stringify({ ...rest, hint: "" })).includes(text));
      const typed = dice.oneIn(2) ? text : mutateText(dice.pick(puzzle.words).text, dice);
      const move: SpellMove = dice.oneIn(4)
        ? { type: dice.oneIn(20) ? "give-up" : dice.pick(["hint", "skip"] as const) }
        : { type: "answer", text: typed };
      const outcome = game.playthrough().play(move);
      if (!outcome.ok) assert.equal(game.playthrough().getView(), before);
      else if (move.type === "hint") hinted.add(before.word!);
      else if (move.type === "give-up")
        marks.push(...puzzle.words.slice(marks.length).map(() => "missed"));
      else if (before.word === marks.length) {
        const logged = game.playthrough().getMoves().at(-1)!;
        const isRight = logged.type === "answer" && markSpelling(logged.text, text, puzzle).right;
        marks.push(isRight ? (hinted.has(before.word) ? "hinted" : "found") : "missed");
      }
      await game.perhapsResume();
      assert.deepEqual(game.playthrough().getView().outcomes, marks);
    }
    return game.playthrough().getStatus();
  });
  expect(Math.min(share("won"), share("lost"))).toBeGreaterThan(0);
});
