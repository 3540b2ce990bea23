import assert from "node:assert/strict";
import {
  type AnyPuzzle,
  Challenge,
  DIRECTIONS,
  Jumble,
  type JumblePlaythrough,
  type TangleInput,
  type TanglePlaythrough,
  type TangleSkip,
  type TangleView,
} from "@wordtangle/core";
import { expect, test } from "vitest";
import { JumbleModel, scramble, TangleModel } from "./rules-model.ts";
import { Dice, run, TIMEOUT } from "./runs.ts";
import { sitting, sittingInSet } from "./saves.ts";

const GAMES = 100_000;
const TILES = ["AB", "ABC", "AZEQ", "NÑÄẞ", "ΑΣΩ", "ЖЯЁ", "かがな"].map((text) => [...text]);
TILES.push(["Q\u0303", "Q", "👩‍👩‍👧"]);
// The rules do not say how accents sort, so these alphabets have one order however it is decided.
const WORDS = ["ab", "abc", "ehosu", "anñ", "αβω", "бжя", "かなん"].map((text) => [...text]);
/** The tile that a typed letter takes when no free neighbour has the letter itself. */
const ACCENTED = { N: "Ñ", Q: "Q\u0303" };
const SIDES = [1, 2, 2, 3, 3, 3, 4];
const MOVES = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] } as const;
const LOSSES = { "undid-at-zero": "out-of-undos", "full-and-wrong": "stuck", "dead-end": "stuck" };
const SET_LOSSES = { "undid-at-zero": "out-of-undos", skipped: "gave-up" };

function dealTangle(dice: Dice, maySkip: boolean) {
  const [width, height, alphabet] = [dice.pick(SIDES), dice.pick(SIDES), dice.pick(TILES)];
  const letters = Array.from({ length: width * height }, () => dice.pick(alphabet));
  const rounds = Array.from({ length: 1 + dice.below(3) }, () => {
    const start = dice.below(letters.length);
    const answer = Array<string>(1 + dice.below(14)).fill("?");
    const walk = new TangleModel(width, letters, [{ start, answer }], -1);
    for (let tries = 0; tries < 60; tries++) walk.add(dice.below(letters.length));
    return { start, answer: walk.path.map((tile) => letters[tile]!), route: walk.path };
  });
  const undos = dice.pick([-1, 0, 0, 1, 1, 2, 5]);
  const model = new TangleModel(width, letters, rounds, undos, maySkip);
  const puzzle: AnyPuzzle = {
    kind: "tangle",
    grid: Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width)),
    rounds: rounds.map(({ answer, start }, at) => ({
      answer: answer.join(""),
      hint: `Clue ${at}`,
      ...cellOf(model, start),
    })),
    undos,
  };
  return { model, puzzle, routes: rounds.map(({ route }) => route) };
}

function cellOf({ width }: TangleModel, tile: number) {
  return { column: tile % width, row: Math.floor(tile / width) };
}

function tileOf({ width }: TangleModel, { column, row }: { column: number; row: number }) {
  return column < 0 || column >= width ? -1 : row * width + column;
}

function freeTiles(model: TangleModel) {
  return [...model.letters.keys()].filter((tile) => model.canAdd(tile));
}

/** A move of any kind, often illegal, and the tile that it means, or -1. */
function randomMove(model: TangleModel, dice: Dice): [TangleInput | TangleSkip, number] {
  if (model.maySkip && dice.oneIn(25)) return [{ type: "skip" }, -1];
  if (dice.oneIn(5)) return [{ type: "undo" }, -1];
  if (dice.oneIn(20)) return [{ type: "ask-hint" }, -1];
  if (dice.oneIn(5)) {
    const cell = { column: dice.below(6) - 1, row: dice.below(6) - 1 };
    return [{ type: "tile", cell }, tileOf(model, cell)];
  }
  if (dice.oneIn(5)) {
    const letter = dice.pick(model.letters);
    const holding = (wanted) => freeTiles(model).filter((tile) => model.letters[tile] === wanted);
    const matches = holding(letter).length > 0 ? holding(letter) : holding(ACCENTED[letter]);
    const typed = letter.toLowerCase();
    return [{ type: "letter", letter: typed }, matches.length === 1 ? matches[0]! : -1];
  }
  const direction = dice.pick(DIRECTIONS);
  const { column, row } = cellOf(model, model.path.at(-1)!);
  const [across, down] = MOVES[direction];
  return [{ type: "step", direction }, tileOf(model, { column: column + across, row: row + down })];
}

function compareTangle(view: TangleView, model: TangleModel) {
  const { ending, answer, path, letters } = model;
  const full = path.length === answer.length;
  const spelt = answer.every((letter, slot) => letters[path[slot] ?? -1] === letter);
  const spent = model.left(letters[path.at(-1)!]!) === 0;
  const shown = ending ? model.rounds : model.rounds.slice(0, model.round);
  assert.deepEqual(
    {
      state: [view.status, view.loss, view.round, view.clue, view.verdict, view.undosUsed],
      guess: view.guess,
      path: view.path.map((cell) => tileOf(model, cell)),
      options: view.options.map((cell) => tileOf(model, cell)).sort((a, b) => a - b),
      undos: letters.map((letter) => view.undos[letter] ?? view.light?.otherUndos),
      fatal: view.undo === "fatal",
      answers: view.results.map((result) => result.answer),
      skipped: view.results.flatMap((result, round) => (result.skipped ? round : [])),
    },
    {
      state: [
        ending === "won" ? "won" : ending ? "lost" : "playing",
        ending && ending !== "won" ? { ...LOSSES, ...SET_LOSSES }[ending] : null,
        model.round,
        `Clue ${model.round}`,
        spelt ? "correct" : full ? "incorrect" : "incomplete",
        model.undos,
      ],
      guess: answer.map((_, slot) => letters[path[slot] ?? -1] ?? "_").join(""),
      path,
      options: freeTiles(model),
      undos: letters.map((letter) => (model.budget < 0 ? -1 : model.left(letter))),
      fatal: !ending && path.length > 1 && spent,
      answers: shown.map((round) => round.answer.join("")),
      skipped: model.skipped,
    },
  );
}

/** Checks the light. `seen` holds, for each round, the tiles that it has fallen on. */
function compareLight(view: TangleView, model: TangleModel, seen: Set<number>[]) {
  if (model.ending) return assert.deepEqual(view.grid.flat(), model.letters);
  const lit = model.lit();
  seen[model.round] = new Set([...(seen[model.round] ?? []), ...lit]);
  assert.deepEqual(
    [view.light!.lit.map((cell) => tileOf(model, cell)).sort((a, b) => a - b), view.grid.flat()],
    [lit, model.letters.map((letter, tile) => (seen[model.round]!.has(tile) ? letter : ""))],
  );
}

async function playTangle(dice: Dice, { inSet = false, lantern = false } = {}) {
  const { model, puzzle, routes } = dealTangle(dice, inSet);
  const game = await (inSet ? sittingInSet : sitting)<TanglePlaythrough>(puzzle, dice);
  const skill = dice.below(4);
  const seen: Set<number>[] = [];
  const compare = () => {
    compareTangle(game.playthrough().getView(), model);
    if (lantern) compareLight(game.playthrough().getView(), model, seen);
  };
  if (lantern) game.playthrough().allow({ lantern });
  compare();
  // Two more moves are offered after the end, and must be refused.
  for (let turn = 0, extra = 2; turn < 80 && (!model.ending || extra-- > 0); turn++) {
    const right = routes[model.round]![model.path.length];
    const [input, tile] =
      right !== undefined && dice.below(5) < skill
        ? ([{ type: "tile", cell: cellOf(model, right) }, right] as const)
        : randomMove(model, dice);
    let legal = model.canAdd(tile) || (input.type === "ask-hint" && !model.ending);
    if (input.type === "undo") {
      legal = !model.ending && model.path.length > 1;
      model.undo();
    }
    if (input.type === "skip") {
      legal = !model.ending;
      model.skip();
    }
    model.add(tile);
    assert.equal(game.playthrough().play(input).ok, legal);
    await game.perhapsResume();
    compare();
  }
  return model.ending ?? "unfinished";
}

/** The engine's scramble, which must be the model's from the same draws. */
function dealJumble(dice: Dice, sorts: boolean) {
  const alphabet = dice.pick(WORDS);
  const length = dice.oneIn(20) ? 24 : 2 + dice.below(6);
  const word = Array.from({ length }, () => dice.pick(alphabet));
  const [times, seed] = [dice.below(9), dice.below(2 ** 32)];
  const draws = new Dice(seed);
  const contents = scramble(word, times, sorts, (max) => draws.below(max));
  const dictionary = { getRandomWord: () => word.join("") };
  const engine = new (sorts ? Challenge : Jumble)(dictionary, new Dice(seed));
  engine.generatePuzzle(24, times);
  assert.deepEqual([engine.getContents(), engine.getAttempts()], [contents, 0]);
  const puzzle: AnyPuzzle = {
    kind: "jumble",
    rules: sorts ? "sort" : "classic",
    solution: word.join(""),
    scrambled: contents.join(""),
    transformations: times,
    par: null,
  };
  return { model: new JumbleModel(word, contents, sorts), puzzle };
}

async function playJumble(dice: Dice, rules: string) {
  const [sorts, plain] = [rules === "sort", rules === "plain"];
  let { model, puzzle } = dealJumble(dice, sorts);
  while (model.won) ({ model, puzzle } = dealJumble(dice, sorts));
  const game = await sitting<JumblePlaythrough>({ ...puzzle, ...(plain && { plain }) }, dice);
  const operations = sorts
    ? (["swap", "move", "sort", "bump"] as const)
    : (["swap", "move", "bump", "sort"] as const);
  const position = () =>
    dice.oneIn(15) ? dice.pick([-1, 0.5, 24]) : dice.below(model.word.length);
  let gaveUp = false;
  for (let turn = 0, extra = 2; turn < 25 && (!(model.won || gaveUp) || extra-- > 0); turn++) {
    const open: boolean = !model.won && !gaveUp;
    if (dice.oneIn(60)) {
      assert.equal(game.playthrough().play({ type: "give-up" }).ok, open);
      gaveUp ||= open;
    } else if (dice.oneIn(5)) {
      assert.equal(game.playthrough().play({ type: "undo" }).ok, open && model.undo());
    } else {
      const [i, j, code] = [position(), position(), dice.oneIn(15) ? 3 : dice.below(3)];
      const outcome = game
        .playthrough()
        .play({ type: "step", step: { op: operations[code]!, i, j } });
      assert.equal(outcome.ok, open && !(plain && code === 2) && model.apply(i, j, code));
    }
    await game.perhapsResume();
    const { status, letters, attempts, solution } = game.playthrough().getView();
    assert.deepEqual([letters, attempts], [model.contents, model.attempts]);
    assert.equal(status, gaveUp ? "lost" : model.won ? "won" : "playing");
    assert.equal(solution, gaveUp || model.won ? model.word.join("") : null);
  }
  return gaveUp ? "gave-up" : model.won ? "won" : "unfinished";
}

test("WordTangle agrees with the model after every move @slow", { timeout: TIMEOUT }, async () => {
  const share = await run("tangle", GAMES, (dice) => playTangle(dice));
  for (const ending of ["won", ...Object.keys(LOSSES)]) expect(share(ending)).toBeGreaterThan(0.02);
});

test("WordTangle by lantern agrees with the model after every move @slow", {
  timeout: TIMEOUT,
}, async () => {
  const share = await run("lantern", GAMES / 4, (dice) => playTangle(dice, { lantern: true }));
  for (const ending of ["won", ...Object.keys(LOSSES)]) expect(share(ending)).toBeGreaterThan(0.01);
});

test("WordTangle in a set agrees with the model after every move @slow", {
  timeout: TIMEOUT,
}, async () => {
  const share = await run("tangle in a set", GAMES / 4, (dice) =>
    playTangle(dice, { inSet: true }),
  );
  for (const ending of ["won", ...Object.keys(SET_LOSSES)])
    expect(share(ending)).toBeGreaterThan(0.02);
});

test.for(["classic", "sort", "plain"])(
  "Jumble under the %s rules agrees with the model after every move @slow",
  { timeout: TIMEOUT },
  async (rules) => {
    const share = await run(rules, GAMES, (dice) => playJumble(dice, rules));
    for (const ending of ["won", "gave-up", "unfinished"]) {
      expect(share(ending)).toBeGreaterThan(0.1);
    }
  },
);
