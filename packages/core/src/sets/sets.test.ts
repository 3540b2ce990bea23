import { describe, expect, test } from "vitest";
import { press, puzzleOf, small } from "../../test/games.ts";
import {
  type GamePuzzle,
  generateJumbles,
  makeJumble,
  narrate,
  newSet,
  pupilKey,
  pupilName,
  restoreGame,
  SetRun,
  type SetSettings,
  setWords,
  TanglePlaythrough,
  type ThreadPuzzle,
  wordBank,
} from "../index.ts";
import { classGame } from "./class-games.ts";
import { countedAttempt, settledOutcomes } from "./counting.ts";
import { unusedInBank } from "./game-set.ts";

const jumble = makeJumble({
  solution: "icecap",
  scrambled: "ciecap",
  lengths: [3, 3],
  clue: "Polar",
});
const thread: ThreadPuzzle = {
  kind: "thread",
  grid: ["SNFO", "WOTO", "MEAL", "..BL"].map((row) => [...row]),
  words: ["SNOW", "FOOT", "MEAT"].map((answer) => ({ answer, clue: `Not ${answer.length}` })),
  thread: "BALL",
};
const SKIP = { type: "skip" } as const;

const begin = (games: GamePuzzle[], settings: Partial<SetSettings> = {}) =>
  new SetRun(newSet(games, { settings }), { name: "Ana", startedAt: 1 });
const skipping = (puzzle = small()) => new TanglePlaythrough(puzzle).allow({ skipping: true });

describe("skipping", () => {
  test("reveals the word and goes on, and the game then ends without a win", () => {
    const game = skipping();
    press(game, "e?");
    game.play(SKIP);
    const skipped = { answer: "TEN", solved: false, skipped: true, hintsUsed: 1 };
    expect(game.getView()).toMatchObject({ round: 1, hint: null, justSkipped: skipped });
    expect(game.getView().justSkipped.path).toHaveLength(3);
    expect(narrate(game.getView())).toBe("Skipped: the word was TEN.");
    press(game, "ee");
    expect(game.getView()).toMatchObject({ status: "lost", stars: 0, hintsUsed: 1 });
    expect(narrate(game.getView())).toBe("You found 1 of 2 words.");
    expect(restoreGame({ puzzle: small(), moves: game.getMoves() }).getView()).toEqual(
      game.getView(),
    );
  });

  test("of the last word names it, and giving up afterwards is still giving up", () => {
    const [last, quit] = [skipping(), skipping()];
    press(last, "es");
    last.play(SKIP);
    expect(narrate(last.getView())).toBe("Skipped: the word was LIP. You found 1 of 2 words.");
    quit.play(SKIP);
    quit.play({ type: "give-up" });
    expect(narrate(quit.getView())).toContain("You gave up");
  });

  test("is refused outside a set, and saves a player who is stuck inside one", () => {
    expect(new TanglePlaythrough(small()).play(SKIP)).toMatchObject({ reason: "not-allowed" });
    const game = skipping(small(0));
    press(game, "ee");
    expect(narrate(game.getView())).toContain("Skip this word");
    expect(game.play(SKIP)).toMatchObject({ ok: true, view: { status: "playing", round: 1 } });
  });
});

describe("a run", () => {
  test.each([
    [small(), { type: "ask-hint" }],
    [jumble, { type: "hint", hint: { kind: "letter", position: 0 } }],
    [thread, { type: "hint", clue: 0 }],
  ])("without hints refuses them in game %#", (puzzle, hint) => {
    const { playthrough } = begin([puzzle], { hints: false }).current;
    expect(playthrough.play(hint)).toMatchObject({ ok: false, code: "move.hints-off" });
    expect(playthrough.getView()).toMatchObject({ hintsOff: true, hintsUsed: 0 });
    expect(begin([puzzle]).current.playthrough.play(hint).ok).toBe(true);
  });

  test("gives each word of each game an outcome, and resumes from its record", () => {
    const run = begin([small(), jumble, jumble, thread]);
    const play = (...moves) => moves.map((move) => run.current.playthrough.play(move));
    expect(new Set(run.outcomes())).toEqual(new Set(["not-reached"]));
    expect(run.getRecord().games).toEqual([]);
    play(SKIP, { type: "ask-hint" }, { type: "word", word: "lip" });
    play({ type: "step", step: { op: "swap", i: 0, j: 1 } }, { type: "give-up" });
    play({ type: "ask-hint" }, { type: "trace", word: "snow" }, { type: "pull", word: "ball" });
    expect(run.outcomes(3)).toEqual(["hinted", "not-reached", "not-reached", "found"]);
    play({ type: "give-up" });
    expect(run.current).toBeNull();
    expect(run.outcomes().join(" ")).toBe("missed hinted found missed hinted missed missed found");
    expect(run.score()).toEqual({ found: 4, of: 8 });
    expect(run.marks()).toEqual({ unaided: 2, hinted: 2, found: 4, of: 8 });
    expect(new SetRun(run.set, run.getRecord()).outcomes()).toEqual(run.outcomes());
  });

  test("counts the words after a lost one as missed, since their answers are shown", () => {
    const run = begin([small()], { undos: 0, skipping: false });
    press(run.current.playthrough, "ee");
    expect([run.current, run.outcomes()]).toEqual([null, ["missed", "missed"]]);
  });

  test("takes a finished game's outcomes for its moves, but no record of another set", () => {
    const set = newSet([small(), jumble]);
    const resume = (...games) => new SetRun(set, { name: "A", startedAt: 0, games });
    const run = resume({ outcomes: ["found", "missed"] });
    expect([run.current.index, run.score().found]).toEqual([1, 1]);
    expect(run.getRecord().games).toEqual([{ outcomes: ["found", "missed"] }]);
    expect(() => resume({ outcomes: [] })).toThrow("not of this set");
    expect(() => resume({ moves: [] }, { moves: [] }, { moves: [] })).toThrow("not of this set");
    expect(() => resume({ moves: [{ type: "undo" }] })).toThrow("Move 1 breaks the rules");
  });
});

test("a set lists its words, and its bank gives away no thread and no lone Jumble", () => {
  const other = makeJumble({ solution: "ılık", scrambled: "lıık", language: "tr" });
  const games = [jumble, thread, other];
  expect(setWords(newSet(games)).map(({ text }) => text)).toEqual([
    ...["ICE CAP", "SNOW", "FOOT", "MEAT", "BALL", "ILIK"],
  ]);
  const bank = (game: number, settings = {}) =>
    wordBank(newSet(games, { settings: { wordBank: true, ...settings } }), game);
  expect(bank(0)).toEqual(["ICE CAP", "ILIK"]);
  expect(bank(1, { lowerCase: true })).toEqual(["foot", "meat", "snow"]);
  expect(bank(0, { lowerCase: true })).toEqual(["ice cap", "ılık"]);
  expect([bank(1, { wordBank: false }), bank(3)]).toEqual([[], []]);
});

test("a set past a limit is refused", () => {
  const wordy = puzzleOf("AB", Array(400).fill("AB 0 0"));
  expect(() => newSet([])).toThrow("at least one game");
  expect(() => newSet(Array(101).fill(jumble))).toThrow("101 games; the limit is 100");
  expect(() => newSet([wordy, wordy, wordy])).toThrow("1200 words; the limit is 1000");
  expect(() => newSet([jumble], { settings: { locale: "not one" } })).toThrow("language tag");
  expect(() => newSet([jumble], { settings: { undos: 0.5 } })).toThrow("whole number");
  expect(() => newSet(jumble)).toThrow("an array of puzzles");
});

test("a name is tidied, and known again however it is typed", () => {
  expect(pupilName(" Zoe\u0308\n \u202eB.\x1b ")).toBe("Zoë B.");
  expect(pupilKey("İPEK  k")).toBe(pupilKey("ipek K"));
  expect(pupilKey("René")).not.toBe(pupilKey("Rene"));
  expect(() => pupilName(" \u200b")).toThrow("Type your name");
  expect(() => pupilName("a".repeat(41))).toThrow("at most 40");
  expect(() => pupilName("a".repeat(4100))).toThrow("at most 40");
});

test("a list's every word becomes a Jumble that is unsolved and not rude, or is reported", () => {
  const words = ["planet", "at", "aaa", "x", "a".repeat(13) + "b".repeat(13), "no"];
  const entries = [
    ...words.map((word) => ({ word, clue: "Clue" })),
    { word: "icecap", clue: "", lengths: [3, 3] },
  ];
  const done: number[] = [];
  const options = { seed: 1, rudeWords: ["on"], onProgress: (count) => done.push(count) };
  const { puzzles, skipped } = generateJumbles(entries, options);
  expect(puzzles).toMatchObject([
    { solution: "planet", par: 3, clue: "Clue" },
    { solution: "at", scrambled: "ta" },
    { solution: "icecap", lengths: [3, 3] },
  ]);
  expect(skipped.map(({ detail }) => detail.code)).toEqual([
    ...["answer.too-short", "jumble.unscramblable", "jumble.too-long", "jumble.unscramblable"],
  ]);
  expect(done).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

describe("counting", () => {
  const NAMES = { f: "found", h: "hinted", m: "missed", "-": "not-reached" };
  const outcomesOf = (letters: string) => [...letters].map((letter) => NAMES[letter]);

  test.each([
    ["m-f-", { finished: true }, "mmfm"],
    ["m-f-", {}, "mmf-"],
    // This may be a skip, with the next word yet to be played.
    ["m---", {}, "m---"],
    ["m---", { skipping: false }, "mm--"],
    ["f---", { skipping: false }, "f---"],
  ])("release 2's %s, with %j, reads as %s", (given, { finished = false, skipping }, read) => {
    const set = newSet([small(), small()], { settings: { skipping } });
    const outcomes = outcomesOf(given);
    expect(settledOutcomes(set, { finished, outcomes })).toEqual(outcomesOf(read));
  });

  test.each([
    ["fmmm ffff", 0],
    ["mm-- fhff", 0],
    ["f--- ffff", 1],
    ["m--- mfff", 1],
    ["ff-- f---", 0],
    ["---- fmmm ffff", 1],
  ])("of the goes %s, number %i counts", (goes, counted) => {
    const attempts = goes
      .split(" ")
      .map((letters, startedAt) => ({ startedAt, outcomes: outcomesOf(letters) }));
    expect(countedAttempt(attempts).startedAt).toBe(counted);
    expect(countedAttempt(attempts.toReversed()).startedAt).toBe(counted);
  });
});

test("a word in a shared bank is used up only when its last game is over", () => {
  const run = begin([jumble, small(), jumble], { wordBank: true, lowerCase: true });
  const unused = (game: number) => [...unusedInBank(run.set, game, run.outcomes())];
  run.current.playthrough.play({ type: "give-up" });
  run.current.playthrough.play(SKIP);
  expect([unused(0), unused(1)]).toEqual([["ice cap"], ["lip"]]);
});

test("a class sees each game's open clues, and a picture of each word", () => {
  const hebrew = makeJumble({ solution: "ספר", scrambled: "פסר" });
  const seen = [small(), jumble, hebrew, thread].map((puzzle) => {
    const { openClues, pictures } = classGame(puzzle);
    const spelt = pictures(puzzle).map(({ answered: { grid, path } }) =>
      path.map(({ column, row }) => grid[row][column]).join(""),
    );
    return [openClues(restoreGame({ puzzle }).getView()).length, ...spelt];
  });
  expect(seen).toEqual([
    [1, "TEN", "LIP"],
    [1, "ICECAP"],
    [0, "ספר"],
    [2, "SNOW", "FOOT", "MEAT", "BALL"],
  ]);
  expect(classGame(jumble).pictures(jumble)[0].asked).toEqual({
    grid: [[..."CIECAP"]],
    path: null,
  });
});
