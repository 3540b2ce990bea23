import assert from "node:assert/strict";
import {
  computeStats,
  type GamePuzzle,
  narrate,
  ThreadPlaythrough,
  type ThreadPuzzle,
} from "@wordtangle/core";
import { BRUSH } from "../../../core/test/threads.ts";
import {
  encodeShareCode,
  exportProgress,
  importGames,
  readPuzzleFile,
  readShareCode,
  writePuzzleFile,
} from "../../src/index.ts";
import { storePuzzle } from "../../src/stored-puzzle.ts";
import { frozen } from "../sets.ts";
import { fuzz, outcomeOf } from "./fuzzing.ts";
import { mutateEncoding, mutateJson, mutateText, UNSAFE } from "./mutate.ts";
import type { Dice } from "./runs.ts";
import { progressOn, sealed } from "./saves.ts";

const FILES = [
  frozen("thread-v1.txt"),
  writePuzzleFile(BRUSH),
  '3;3;3\nA;Ñ;O\nß;É;S\nか;な;.\nAÑO;"Year; long"\nßÉ;Odd, this\nか な;Kana\n# thread: OS\n# language: es\n',
];
const PUZZLES = FILES.map((text) => readPuzzleFile(text).puzzle);

/** A Thread that was accepted is safe to show, can be won, and comes back from a file and a link. */
function checkThread(puzzle: GamePuzzle) {
  assert(puzzle.kind === "thread");
  const texts = puzzle.words.flatMap(({ answer, clue, link, written }) => [
    answer,
    clue,
    link,
    written,
  ]);
  const { title, grid, thread, threadWritten } = puzzle;
  assert.doesNotMatch([title, thread, threadWritten, ...grid.flat(), ...texts].join(" "), UNSAFE);
  const game = new ThreadPlaythrough(puzzle);
  assert(game.play({ type: "pull", word: thread }).ok);
  for (const { answer } of puzzle.words) assert(game.play({ type: "trace", word: answer }).ok);
  assert.equal(game.getStatus(), "won");
  for (const copy of [
    readPuzzleFile(writePuzzleFile(puzzle)).puzzle,
    readShareCode(encodeShareCode(puzzle)),
  ]) {
    assert.deepEqual(withoutBlanks(copy as ThreadPuzzle), withoutBlanks(puzzle));
  }
}

/** An empty title or link is the same as none. */
function withoutBlanks(puzzle: ThreadPuzzle) {
  return JSON.parse(JSON.stringify(puzzle, (_, value) => (value === "" ? undefined : value)));
}

const WRITTEN = JSON.parse(frozen("written-v3.json"));
const VERSIONS = [
  {
    name: "Thread",
    version: 2,
    inputs: 100_000,
    files: FILES,
    save: frozen("thread-save-v2.json"),
  },
  {
    name: "Thread with written forms",
    version: 3,
    inputs: 30_000,
    files: [WRITTEN.files.thread],
    save: WRITTEN.saves.thread,
  },
];

for (const { name, version, inputs, files, save } of VERSIONS) {
  const stored = files.map((text) => JSON.stringify(storePuzzle(readPuzzleFile(text).puzzle)));
  fuzz(`${name} file`, inputs, (dice) => {
    const input = mutateEncoding(mutateText(dice.pick(files), dice), dice);
    return outcomeOf(
      input,
      () => readPuzzleFile(input),
      ({ puzzle }) => checkThread(puzzle),
    );
  });
  fuzz(`${name} inside a share code`, inputs, (dice) => {
    const json = mutateJson(dice.pick(stored), dice);
    return outcomeOf(json, () => readShareCode(sealed(json, version)), checkThread);
  });
  fuzz(`${name} save`, inputs, (dice) => importMutated(JSON.parse(save), dice));
}

const LINKS = PUZZLES.map((puzzle) => `https://example.org/#/p/${encodeShareCode(puzzle)}`);

fuzz("Thread link", 100_000, (dice) => {
  const at = dice.below(PUZZLES.length);
  const link = mutateText(LINKS[at]!, dice);
  return outcomeOf(
    link,
    () => readShareCode(link),
    (puzzle) => assert.deepEqual(puzzle, PUZZLES[at]),
  );
});

function importMutated(save: { moves: unknown[] }, dice: Dice) {
  save.moves.length = dice.below(save.moves.length + 1);
  const input = mutateEncoding(mutateJson(JSON.stringify(save), dice), dice);
  const games = progressOn().all;
  return outcomeOf(
    input,
    () => importGames(games, input),
    async () => {
      const { text, saves } = await exportProgress(games);
      const { added, problems } = await importGames(games, text);
      assert.deepEqual([added, problems], [0, []]);
      const { played, won } = computeStats(await games.results(), "thread", "2027-01-15");
      assert(won <= played && played <= saves);
      for (const { record, playthrough } of await games.unfinished()) {
        assert.doesNotMatch(narrate(playthrough.getView()), /undefined|NaN/);
        checkThread(record.puzzle);
      }
    },
  );
}
