import assert from "node:assert/strict";
import {
  DIRECTIONS,
  findJumbleHint,
  type GamePlaythrough,
  type Kind,
  newSet,
  SetRun,
  setWords,
} from "@wordtangle/core";
import { expect, test } from "vitest";
import { tabulateResults } from "../../src/results/index.ts";
import { encodeResultCode, encodeSetCode, readSetCode } from "../../src/sets/index.ts";
import { frozen, mixedSet } from "../sets.ts";
import { SPELLS } from "../spells.ts";
import { type Dice, run, TIMEOUT } from "./runs.ts";
import { resumed } from "./saves.ts";

const GAMES = [
  ...mixedSet().games,
  SPELLS[0]!,
  ...readSetCode(JSON.parse(frozen("written-v3.json")).setCode).games,
];

/** A move that may be right, wrong or illegal. `word` is one of the game's answers. */
const MOVES: Record<Kind, (word: string, dice: Dice, game) => object> = {
  tangle: (word, dice) =>
    dice.pick([
      { type: "word", word },
      { type: "step", direction: dice.pick(DIRECTIONS) },
      { type: dice.pick(["undo", "undo", "ask-hint"]) },
    ]),
  jumble: (_, dice, game) =>
    dice.oneIn(8)
      ? { type: "hint", hint: findJumbleHint(game.puzzle, game.getMoves()) }
      : { type: "step", step: { op: "swap", i: dice.below(2), j: dice.below(3) } },
  spell: (word, dice, game) =>
    dice.oneIn(8)
      ? { type: "hint" }
      : {
          type: "answer",
          text: dice.oneIn(3) ? word : game.puzzle.words[game.getView().word].text,
        },
  thread: (word, dice) =>
    dice.oneIn(8) ? { type: "ask-hint" } : { type: dice.oneIn(5) ? "pull" : "trace", word },
};

function dealSet(dice: Dice) {
  const games = Array.from({ length: 1 + dice.below(4) }, () => dice.pick(GAMES));
  const settings = { hints: dice.oneIn(2), skipping: dice.oneIn(2), undos: dice.below(4) - 1 };
  const later = { lantern: dice.oneIn(4), young: dice.oneIn(4) };
  return readSetCode(encodeSetCode(newSet(games, { settings: { ...settings, ...later } })));
}

function playOnce(game: GamePlaythrough, answers: string[], dice: Dice) {
  const move = dice.oneIn(15)
    ? { type: dice.pick(["skip", "skip", "give-up"]) }
    : MOVES[game.kind](dice.pick(answers), dice, game);
  game.play(move);
}

test("the teacher's table shows what a pupil did, wherever they stopped @slow", {
  timeout: TIMEOUT,
}, async () => {
  const share = await run("set", 10_000, async (dice) => {
    const set = dealSet(dice);
    const words = setWords(set);
    let pupil = new SetRun(set, { name: "Zoë", startedAt: 1_800_000_000_000 });
    const codes = [encodeResultCode(pupil)];
    for (let turns = dice.below(80); turns > 0 && pupil.current; turns--) {
      const { index, playthrough } = pupil.current;
      const before = pupil.outcomes();
      const answers = words.filter(({ game }) => game === index).map(({ answer }) => answer);
      playOnce(playthrough, answers, dice);
      if (dice.oneIn(10)) pupil = await resumed(pupil, dice);
      if (dice.oneIn(10)) codes.push(encodeResultCode(pupil));
      for (const [at, outcome] of pupil.outcomes().entries()) {
        // What has become of a word stands, and no game touches another's words.
        const isOpen = before[at] === "not-reached" && words[at]!.game === index;
        assert(isOpen || outcome === before[at]);
        assert(set.settings.hints || outcome !== "hinted");
      }
    }
    // Codes that were handed in early may arrive before or after the last.
    codes.splice(dice.below(codes.length + 1), 0, encodeResultCode(pupil));
    const { pupils, problems } = tabulateResults(set, codes.join("\n"));
    assert.deepEqual(problems, []);
    assert.deepEqual(
      pupils.map((row) => [
        row.name,
        row.found,
        row.finished,
        row.words.map((word) => word.outcome),
      ]),
      [["Zoë", pupil.score().found, !pupil.current, pupil.outcomes()]],
    );
    for (const [at, { wrote }] of pupils[0]!.words.entries()) {
      if (!wrote?.includes("…")) assert.equal(wrote, pupil.misspellings()[at]);
    }
    return pupil.current ? "stopped" : "finished";
  });
  expect(Math.min(share("stopped"), share("finished"))).toBeGreaterThan(0.1);
});
