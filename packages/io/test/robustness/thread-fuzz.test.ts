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
  const texts = puzzle.words.flatMap(({ answer, clue, link }) => [answer, clue, link]);
  const { title, grid, thread } = puzzle;
  assert.doesNotMatch([title, thread, ...grid.flat(), ...texts].join(" "), UNSAFE);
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

fuzz("Thread file", 100_000, (dice) => {
  const input = mutateEncoding(mutateText(dice.pick(FILES), dice), dice);
  return outcomeOf(
    input,
    () => readPuzzleFile(input),
    ({ puzzle }) => checkThread(puzzle),
  );
});

fuzz("Thread inside a share code", 100_000, (dice) => {
  const json = mutateJson(JSON.stringify(storePuzzle(dice.pick(PUZZLES))), dice);
  return outcomeOf(json, () => readShareCode(sealed(json, 2)), checkThread);
});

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

fuzz("Thread save", 100_000, (dice) => {
  const save = JSON.parse(frozen("thread-save-v2.json"));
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
});
