import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import {
  type AnyPlaythrough,
  type AnyPuzzle,
  computeStats,
  findJumbleHint,
  isTileLetter,
  type JumblePuzzle,
  jumbleLetters,
  makeJumble,
  narrate,
  restore,
  splitLetters,
  type TanglePuzzle,
  traceAnswers,
  upperLetters,
} from "@wordtangle/core";
import {
  decodeShareCode,
  encodeShareCode,
  encodeSharedGame,
  exportProgress,
  importProgress,
  parseDictionary,
  parseGameFile,
  parseWordList,
  readSharedGame,
  type WordListOptions,
  writeGameFile,
} from "../../src/index.ts";
import { storePuzzle } from "../../src/stored-puzzle.ts";
import { frozen } from "../sets.ts";
import { fuzz, fuzzText, outcomeOf } from "./fuzzing.ts";
import { mutateEncoding, mutateJson, mutateText, UNSAFE } from "./mutate.ts";
import type { Dice } from "./runs.ts";
import { progressOn, sealed } from "./saves.ts";

function textsIn(folder: string) {
  const url = new URL(folder, import.meta.url);
  return readdirSync(url)
    .sort()
    .map((name) => readFileSync(new URL(name, url), "utf8"));
}

const GAME_FILES = [
  '4,3,2\nKNOT\nEPOR\nLINE\nKNOT,"A tie, or ""hitch""",0,0\nLINE,A cord,0,2\n# title: Small\n',
  'Año;;;\n3;2;2;\nA;Ñ;O;\nß;É;S;\n"AÑOS";"Years;\nmany";0;0\nßÉ;Odd, this;0;1\n',
  "2,2,1\nかな\nΣЖ\nかなЖ,Mixed,0,0",
  ...textsIn("../../data/samples/"),
];
/** What version 2 adds: phrases, a language, tiles set apart, and text that looks like a formula. */
const LATER_FILES = [
  frozen("game-with-phrases.txt"),
  "3,2,1\nBUZ\nKIİ\nBUZİIK,\u200e=Made up,0,0\n# language: tr\n# phrase: BUZ İIK\n",
  "2,2,1\nक्ष मा\nन ल\nक्षमा,Pardon,0,0\n# language: hi\n",
];
const LISTS = [...textsIn("../fixtures/word-lists/"), textsIn("../../data/themes/")[0]!];
const JUMBLE: JumblePuzzle = {
  ...{ kind: "jumble", rules: "classic", solution: "hazña", scrambled: "ñzaha" },
  ...{ transformations: 3, par: null, clue: "A clue", anagrams: ["zañah"] },
};
const PUZZLES: AnyPuzzle[] = [
  ...GAME_FILES.slice(0, 3).map((text, undos) => ({ ...parseGameFile(text).puzzle, undos })),
  JUMBLE,
  { ...JUMBLE, rules: "sort" },
];

const LATER_PUZZLES: AnyPuzzle[] = [
  ...LATER_FILES.map((text) => parseGameFile(text).puzzle),
  makeJumble({ solution: "ijstijd", scrambled: "dijtsij", lengths: [2, 3], language: "nl" }),
  makeJumble({ solution: "क्षमान", scrambled: "नमाक्ष", language: "hi", rules: "sort" }),
];

/** What version 3 adds: written forms, a plain Jumble and the lantern. */
const WRITTEN = JSON.parse(frozen("written-v3.json"));
const VERSION_3_PUZZLES: AnyPuzzle[] = [
  ...[WRITTEN.codes.tangle, WRITTEN.codes.jumble].map(decodeShareCode),
  { ...JUMBLE, plain: true },
];

function checkTangle(puzzle: TanglePuzzle) {
  const texts = puzzle.rounds.flatMap(({ answer, hint, written }) => [answer, hint, written]);
  assert.doesNotMatch([puzzle.title, ...puzzle.grid.flat(), ...texts].join(" "), UNSAFE);
  const game = restore({ puzzle, moves: [] });
  assert(game.kind === "tangle");
  for (const { path } of traceAnswers(puzzle)) {
    for (const cell of path!.slice(1)) assert(game.play({ type: "tile", cell }).ok);
  }
  assert.equal(game.getStatus(), "won");
  const reread = parseGameFile(writeGameFile(puzzle)).puzzle;
  assert.deepEqual({ title: "", ...reread }, { title: "", ...puzzle, undos: -1 });
}

function checkJumble(puzzle: JumblePuzzle) {
  assert.doesNotMatch(
    [puzzle.solution, puzzle.scrambled, puzzle.clue, puzzle.written].join(" "),
    UNSAFE,
  );
  const game = restore({ puzzle, moves: [] });
  assert(game.kind === "jumble");
  for (const [i, letter] of jumbleLetters(puzzle).solution.entries()) {
    const j = game.getView().letters.indexOf(letter, i);
    game.play({ type: "step", step: { op: "swap", i, j } });
  }
  assert.equal(game.getView().letters.join(""), puzzle.solution);
  assert.equal(game.getStatus(), "won");
}

function checkPuzzle(puzzle: AnyPuzzle, dice: Dice) {
  if (puzzle.kind === "tangle") checkTangle(puzzle);
  else checkJumble(puzzle);
  const shared = dice.oneIn(10) ? encodeShareCode(puzzle) : null;
  if (shared) assert.deepEqual(decodeShareCode(shared), puzzle);
}

function askHint(puzzle: AnyPuzzle, game: AnyPlaythrough) {
  if (game.kind === "tangle") return game.play({ type: "ask-hint" });
  return game.play({ type: "hint", hint: findJumbleHint(puzzle as JumblePuzzle, game.getMoves()) });
}

/** The lines of an export that holds each puzzle after each of a few moves. */
async function seedSaves(puzzles: AnyPuzzle[], { lantern = false } = {}) {
  const lines: string[] = [];
  for (const puzzle of puzzles) {
    const progress = progressOn();
    const game = progress.begin(puzzle, { daily: "2027-01-15" });
    const { playthrough } = game;
    if (lantern) playthrough.allow({ lantern });
    const step = () =>
      playthrough.kind === "tangle"
        ? playthrough.play({ type: "step", direction: "east" })
        : playthrough.play({ type: "step", step: { op: "move", i: 0, j: 2 } });
    const hint = () => askHint(puzzle, playthrough);
    const [undo, giveUp] = (["undo", "give-up"] as const).map(
      (type) => () => playthrough.play({ type }),
    );
    for (const move of [step, hint, hint, undo, step, giveUp]) {
      move!();
      await game.save();
      lines.push((await exportProgress(progress)).text.split("\n")[1]!);
    }
  }
  return lines;
}

function listOptions(dice: Dice): WordListOptions {
  if (!dice.oneIn(4)) return {};
  return dice.pick([
    { foldAccents: true },
    { header: dice.oneIn(2) },
    { separator: dice.pick(["tab", "space", ",", "|", "-", "(", "\\", '"', ""]) },
    { answerColumn: dice.pick([0, 1, 2, 9, "word"]), clueColumn: dice.pick([1, 2, "none"]) },
  ]);
}

function checkWord(word: string) {
  assert(word !== "" && splitLetters(word).every(isTileLetter), `Unplayable: ${word}`);
}

function fuzzGameFile(name: string, inputs: number, pickFile: (dice: Dice) => string) {
  fuzz(name, inputs, (dice) => {
    const input = mutateEncoding(mutateText(pickFile(dice), dice), dice);
    return outcomeOf(
      input,
      () => parseGameFile(input),
      ({ puzzle }) => checkPuzzle(puzzle, dice),
    );
  });
}

fuzzGameFile("game file", 250_000, (dice) =>
  dice.pick(dice.oneIn(5) ? GAME_FILES : GAME_FILES.slice(0, 3)),
);
fuzzGameFile("game file with phrases or a language", 100_000, (dice) => dice.pick(LATER_FILES));

fuzz("word list", 100_000, (dice) => {
  const input = mutateEncoding(mutateText(dice.pick(LISTS), dice), dice);
  const options = listOptions(dice);
  return outcomeOf(
    [input, options],
    () => parseWordList(input, options),
    ({ title, entries, skipped, notes }) => {
      assert(entries.length > 0);
      for (const { word } of entries) {
        checkWord(word);
        assert.equal(upperLetters(word).join(""), word);
      }
      const texts = [...entries, ...skipped].flatMap((row) => Object.values(row));
      assert.doesNotMatch([title, ...notes, ...texts].join(" "), UNSAFE);
    },
  );
});

fuzz("dictionary", 100_000, (dice) => {
  const input = mutateEncoding(mutateText(dice.pick(LISTS), dice), dice);
  const options = listOptions(dice);
  return outcomeOf(
    [input, options],
    () => parseDictionary(input, options),
    (words) => {
      assert(words.length > 0 && new Set(words).size === words.length);
      words.forEach(checkWord);
    },
  );
});

function fuzzShareCode(name: string, inputs: number, puzzles: AnyPuzzle[], version: number) {
  fuzz(name, inputs, (dice) => {
    const json = mutateJson(JSON.stringify(storePuzzle(dice.pick(puzzles))), dice);
    return outcomeOf(
      json,
      () => decodeShareCode(sealed(json, version)),
      (puzzle) => checkPuzzle(puzzle, dice),
    );
  });
}

fuzzShareCode("puzzle inside a share code", 150_000, PUZZLES, 1);
fuzzShareCode("puzzle inside a version 2 share code", 100_000, LATER_PUZZLES, 2);
fuzzShareCode("puzzle inside a version 3 share code", 50_000, VERSION_3_PUZZLES, 3);
fuzzText(
  "share code by lantern",
  30_000,
  (dice) => mutateJson(JSON.stringify({ ...storePuzzle(dice.pick(PUZZLES)), lantern: true }), dice),
  (json) => readSharedGame(sealed(json, 3)),
  (shared) => {
    assert(!shared.lantern || shared.puzzle.kind === "tangle");
    assert.deepEqual(readSharedGame(encodeSharedGame(shared)), shared);
  },
);
fuzzGameFile("game file with written forms", 50_000, () => WRITTEN.files.tangle);

const LINKS = PUZZLES.map((puzzle) => `https://example.org/#/p/${encodeShareCode(puzzle)}`);

fuzz("share link", 200_000, (dice) => {
  const at = dice.below(PUZZLES.length);
  const link = mutateText(LINKS[at]!, dice);
  return outcomeOf(
    link,
    () => decodeShareCode(link),
    (puzzle) => assert.deepEqual(puzzle, PUZZLES[at]),
  );
});

function importMutated(seeds: string[], dice: Dice) {
  const lines = [mutateJson(dice.pick(seeds), dice)];
  if (dice.oneIn(10)) lines.unshift('{"format":"wordtangle-export","saves":2}', dice.pick(seeds));
  const input = mutateEncoding(lines.join("\n"), dice);
  const progress = progressOn();
  return outcomeOf(
    input,
    () => importProgress(progress, input),
    async () => {
      const { text, saves } = await exportProgress(progress);
      assert.deepEqual(await importProgress(progress, text), {
        added: 0,
        known: saves,
        problems: [],
      });
      const { played, won } = computeStats(await progress.results(), "tangle", "2027-01-15");
      assert(won <= played && played <= saves);
      for (const { record, playthrough } of await progress.unfinished()) {
        assert.doesNotMatch(narrate(playthrough.getView()), /undefined|NaN/);
        if (record.puzzle.kind === "tangle" || record.puzzle.solution.length < 8) {
          assert(askHint(record.puzzle, playthrough).ok);
        }
      }
    },
  );
}

const [SAVES, LATER_SAVES] = [await seedSaves(PUZZLES), await seedSaves(LATER_PUZZLES)];

fuzz("export", 100_000, (dice) => importMutated(SAVES, dice));
fuzz("export of version 2 saves", 50_000, (dice) => importMutated(LATER_SAVES, dice));

const VERSION_3_SAVES = await seedSaves(VERSION_3_PUZZLES);
fuzz("export of version 3 saves", 30_000, (dice) => importMutated(VERSION_3_SAVES, dice));

const LANTERN_SAVES = await seedSaves(PUZZLES.slice(0, 3), { lantern: true });
assert(LANTERN_SAVES.every((line) => line.includes('"lantern":true')));
fuzz("export of saves by lantern", 30_000, (dice) => importMutated(LANTERN_SAVES, dice));
