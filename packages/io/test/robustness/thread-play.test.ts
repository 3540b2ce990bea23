import assert from "node:assert/strict";
import type { Cell, ThreadInput, ThreadPlaythrough, ThreadPuzzle } from "@wordtangle/core";
import { maskStrong } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { type Dice, run, TIMEOUT } from "./runs.ts";
import { sitting } from "./saves.ts";
import { pathsOf, ThreadModel, touching } from "./thread-model.ts";

const GAMES = 30_000;
const ENGLISH = [..."SENDYIGABT"];
const ALPHABETS = [
  { letters: ENGLISH },
  { letters: ENGLISH, language: "en" },
  { letters: ENGLISH, language: "en-GB" },
  { letters: ENGLISH, language: "de" },
  { letters: [..."אבגדהוזחט"], language: "he" },
  { letters: [..."かがなにぬねの", "Q\u0303"], language: "ja" },
];
const ENDINGS = ["S", "ES", "N", "EN", "Y", "D", "ED", "ING", "TED", "BING", "A", "SS", "ABED"];

/** A path that goes on at random from `from`, to `length` tiles or a dead end. */
function walk(width: number, board: string[], length: number, dice: Dice, from: number[] = []) {
  const path = [...from];
  while (path.length < length) {
    const next = [...board.keys()].filter(
      (tile) =>
        board[tile] !== "." &&
        !path.includes(tile) &&
        (path.length === 0 || touching(width, path.at(-1)!, tile)),
    );
    if (next.length === 0) break;
    path.push(dice.pick(next));
  }
  return path;
}

/** A board on which the thread has an ending, or one lies beside it; null if it is unsound. */
function tryBoard(dice: Dice) {
  const [width, height, alphabet] = [3 + dice.below(3), 3 + dice.below(2), dice.pick(ALPHABETS)];
  const all = Array.from({ length: width * height }, () => dice.pick(alphabet.letters));
  const ending = alphabet.letters === ENGLISH ? [...dice.pick(ENDINGS)] : [];
  const stem = 2 + dice.below(3);
  const long = walk(width, all, stem + ending.length, dice);
  for (const [at, tile] of long.slice(stem).entries()) all[tile] = ending[at]!;
  const routes = Array.from({ length: 3 + dice.below(4) }, () =>
    walk(width, all, 3 + dice.below(3), dice),
  );
  routes.push(dice.oneIn(2) ? long : long.slice(0, stem));
  const letters = all.map((letter, tile) => (routes.flat().includes(tile) ? letter : "."));
  const spelt = routes.map((tiles) => tiles.map((tile) => letters[tile]!));
  const words = routes.map((tiles, at) => ({ tiles, text: spelt[at]!.join("") }));
  if (new Set(words.map(({ text }) => text)).size < words.length) return null;
  if (spelt.some((word) => pathsOf(width, letters, word).length !== 1)) return null;
  const thread = words.pop()!;
  const { language } = alphabet;
  const puzzle: ThreadPuzzle = {
    kind: "thread",
    ...(language && { language }),
    grid: Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width)),
    words: words.map(({ text }, at) => ({ answer: text, clue: `clue ${at}`, link: `link ${at}` })),
    thread: thread.text,
  };
  const english = language?.startsWith("en") ?? true;
  return { puzzle, long, model: new ThreadModel(width, letters, words, thread, english) };
}

function randomPath(model: ThreadModel, long: number[], skill: number, dice: Dice) {
  const { width, board, thread, words } = model;
  if (dice.below(6) < skill) return dice.pick([thread, ...words]).tiles;
  if (dice.oneIn(3)) return long.slice(0, 2 + dice.below(long.length));
  if (dice.oneIn(4)) return walk(width, board, thread.tiles.length + 1, dice, thread.tiles);
  if (dice.oneIn(3)) return Array.from({ length: dice.below(4) }, () => dice.below(22));
  return walk(width, board, 1 + dice.below(4), dice);
}

/** Makes a move in the model, and gives it as core takes it, with whether it changed anything. */
function move(model: ThreadModel, path: number[], dice: Dice): [ThreadInput, boolean] {
  if (dice.oneIn(150)) return [{ type: "give-up" }, model.giveUp()];
  if (dice.oneIn(25)) {
    return [{ type: "ask-hint" }, [...model.open, null].some((clue) => model.hint(clue))];
  }
  if (dice.oneIn(12)) {
    const clue = dice.oneIn(4) ? null : dice.below(model.words.length + 2) - 1;
    return [{ type: "hint", clue }, model.hint(clue)];
  }
  const type = dice.oneIn(3) ? "pull" : "trace";
  if (dice.oneIn(3)) {
    const letters = path.map((tile) => model.letters[tile] ?? "Z").filter((tile) => tile !== ".");
    const [typed = []] = pathsOf(model.width, model.board, letters);
    return [{ type, word: letters.join("").toLowerCase() }, model.offer(typed, type === "pull")];
  }
  const cells = path.map((tile) => ({
    column: tile % model.width,
    row: Math.floor(tile / model.width),
  }));
  return [{ type, path: cells }, model.offer(path, type === "pull")];
}

function compare(playthrough: ThreadPlaythrough, model: ThreadModel) {
  const view = playthrough.getView();
  const tiles = (path: readonly Cell[] | null) =>
    path?.map(({ column, row }) => row * model.width + column) ?? null;
  const over = model.status !== "playing";
  const { words, thread, hiddenAtPull } = model;
  const answers = [...words, thread].map(({ text }) => text);
  assert.deepEqual(
    {
      score: [view.status, view.stars, view.pullsLeft, view.hintsUsed, view.foundBeforePull],
      wrong: view.wrongPulls,
      board: view.grid.flat(),
      thread: [view.thread, tiles(view.threadPath)],
      clues: view.clues.map((one) => [one.clue, one.length, one.answer, tiles(one.path), one.link]),
      open: [...view.clues.keys()].filter((clue) => view.clues[clue]!.state === "open"),
      marks: over ? [] : model.open.map((clue) => tiles(view.clues[clue]!.marked)),
      threadMarks: over ? [] : tiles(view.threadMarked),
    },
    {
      score: [
        ...[model.status, model.stars, 3 - model.wrong.length, model.hints],
        hiddenAtPull === undefined ? null : words.length - hiddenAtPull,
      ],
      // A random path now and then spells a slur.
      wrong: model.wrong.map((word) => maskStrong(word, answers)),
      board: model.board,
      thread: over || model.pulled ? [thread.text, thread.tiles] : [null, null],
      clues: words.map((word, clue) => {
        const known = over || model.found.has(clue);
        const shown = known || model.open.includes(clue);
        return [
          ...(shown ? [`clue ${clue}`, word.tiles.length] : [null, null]),
          ...(known ? [word.text, word.tiles] : [null, null]),
          over || (known && model.pulled) ? `link ${clue}` : null,
        ];
      }),
      open: over ? [] : model.open,
      marks: over ? [] : model.open.map((clue) => model.marked(clue)),
      threadMarks: over ? [] : model.marked(null),
    },
  );
}

test("Thread agrees with the model after every move @slow", { timeout: TIMEOUT }, async () => {
  let nearMisses = 0;
  const share = await run("thread", GAMES, async (dice) => {
    let dealt = tryBoard(dice);
    while (!dealt) dealt = tryBoard(dice);
    const { puzzle, model, long } = dealt;
    const game = await sitting<ThreadPlaythrough>(puzzle, dice);
    const skill = 1 + dice.below(6);
    compare(game.playthrough(), model);
    // Two more moves are offered after the end, and must be refused.
    for (
      let turn = 0, extra = 2;
      turn < 60 && (model.status === "playing" || extra-- > 0);
      turn++
    ) {
      const [input, changed] = move(model, randomPath(model, long, skill, dice), dice);
      assert.equal(game.playthrough().play(input).ok, changed, JSON.stringify([input, puzzle]));
      await game.perhapsResume();
      compare(game.playthrough(), model);
    }
    nearMisses += model.nearMisses;
    if (model.status === "lost") return model.gaveUp ? "gave up" : "out of pulls";
    return `${model.stars} stars`;
  });
  for (const ending of ["1 stars", "2 stars", "3 stars", "gave up", "out of pulls"]) {
    expect(share(ending), ending).toBeGreaterThan(0.02);
  }
  expect(nearMisses).toBeGreaterThan(20);
});
