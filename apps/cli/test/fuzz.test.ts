import assert from "node:assert/strict";
import { type GamePuzzle, LIMITS, makeJumble, restoreGame } from "@wordtangle/core";
import { parseGameFile, writePuzzleFile } from "@wordtangle/io";
import { describe, expect, test } from "vitest";
import { BRUSH } from "../../../packages/core/test/threads.ts";
import { mutateText, UNSAFE } from "../../../packages/io/test/robustness/mutate.ts";
import { type Dice, run, TIMEOUT } from "../../../packages/io/test/robustness/runs.ts";
import { SPELLS } from "../../../packages/io/test/spells.ts";
import { jumbleDialect } from "../src/games/jumble/dialect.ts";
import { spellDialect } from "../src/games/spell/dialect.ts";
import { tangleDialect } from "../src/games/tangle/dialect.ts";
import { threadDialect } from "../src/games/thread/dialect.ts";
import { sandbox } from "./run.ts";

const TANGLE = "3,2,2\nAÑO\nSES\nAÑOS,Years,0,0\nESA,That one,1,1\n";
const PUZZLES: GamePuzzle[] = [
  ...[-1, 1].map((undos) => ({ ...parseGameFile(TANGLE).puzzle, undos })),
  makeJumble({ solution: "años", scrambled: "soña" }),
  makeJumble({ solution: "años", scrambled: "soña", rules: "sort" }),
  BRUSH,
  SPELLS[0]!,
];
const COMMANDS = {
  tangle: ["e", "s", "w", "n", "ees", "wn", "east, south", "undo", "hint"],
  jumble: ["swap 0 3", "swap 1 2", "move(3, 1)", "bump 2 0", "sort 0 3", "undo", "hint"],
  spell: [
    "answer l'école",
    "answer la copine",
    "answer l'ami",
    "answer co2",
    "hint",
    "skip",
    "look",
  ],
  thread: [
    ...BRUSH.words.map(({ answer }) => `trace ${answer}`),
    ...["pull brush", "pull pair", "pull rug", "pull toot", "trace pair", "hint", "hint 2"],
  ],
};
const DIALECTS = {
  tangle: tangleDialect,
  jumble: jumbleDialect,
  thread: threadDialect,
  spell: spellDialect,
};
const COMMANDS_A_GAME = 20;

function commandFor({ kind }: GamePuzzle, dice: Dice) {
  const command = dice.oneIn(100) ? "give up" : dice.pick(COMMANDS[kind]);
  return dice.oneIn(3) ? command : mutateText(command, dice);
}

/** Runs the built program under a 512 MB heap, with `contents` in the file `in.txt`. */
function wordtangle(line: string, contents: string, input = "") {
  const heap = { NODE_OPTIONS: "--max-old-space-size=512" };
  return sandbox({ "in.txt": contents }).run(line.split(" "), input, heap);
}

const statesIn = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A game file whose every tile is A. */
function allA(width: number, height: number, round: string, rounds = 1) {
  const grid = `${"A".repeat(width)}\n`.repeat(height);
  return `${width},${height},${rounds}\n${grid}${`${round}\n`.repeat(rounds)}`;
}

describe("line mode @slow", { timeout: TIMEOUT }, () => {
  test("carries out or refuses each mutated command", async () => {
    const share = await run("line mode", 10_000, (dice) => {
      const puzzle = dice.pick(PUZZLES);
      const playthrough = restoreGame({ puzzle, moves: [] });
      const dialect = DIALECTS[puzzle.kind](playthrough as never, false);
      for (let turn = 0; turn < COMMANDS_A_GAME && playthrough.getStatus() === "playing"; turn++) {
        const before = playthrough.getView();
        const command = commandFor(puzzle, dice).trim().toLowerCase();
        const refusal = dialect.run(command, command);
        // Directions are taken up to the first illegal one; nothing else is done by halves.
        const byHalves = puzzle.kind === "tangle" && refusal?.reason !== "unknown-command";
        if (refusal && !byHalves) assert.equal(playthrough.getView(), before);
        // A word may be typed with accents and punctuation; the other games take none.
        const takesWords = puzzle.kind === "thread" || puzzle.kind === "spell";
        const form = takesWords ? /^(trace|pull|answer|look|skip|hint|give)/ : /^[a-z\d\s,()-]+$/;
        if (!refusal) assert.match(command, form);
        const told = [...dialect.update(), ...dialect.board(), JSON.stringify(dialect.json())];
        assert.doesNotMatch(told.join(" "), /undefined|NaN|\[object/);
        const view = playthrough.getView();
        if ("thread" in view && !view.thread) assert.doesNotMatch(told.join(" "), /brush/i);
      }
      const replayed = restoreGame({ puzzle, moves: playthrough.getMoves() });
      assert.deepEqual(replayed.getView(), playthrough.getView());
      return playthrough.getStatus();
    });
    expect(Math.min(share("won"), share("lost"), share("playing"))).toBeGreaterThan(0);
  });

  test("the built program answers mutated scripts with clean JSON", async () => {
    await run("piped script", 100, (dice) => {
      const lines = ["in.txt 1", "jumble --word años --scrambled soña", "in.txt"];
      for (const [at, line] of lines.entries()) {
        const file = at === 2 ? writePuzzleFile(BRUSH) : TANGLE;
        const script = Array.from({ length: 200 }, () => commandFor(PUZZLES[2 * at]!, dice));
        const { status, stdout } = wordtangle(`${line} --json`, file, script.join("\n"));
        assert.equal(status, 0);
        assert.doesNotMatch(stdout.replaceAll("\n", ""), UNSAFE);
        assert(statesIn(stdout).length > 1);
      }
      return "answered";
    });
  });

  test("10,000 piped commands are each answered, and all are saved", () => {
    const { run: play, json } = sandbox();
    const { stdout } = play(["small.txt"], "e\nundo\n".repeat(5_000));
    expect(stdout.match(/^Guess: /gm)).toHaveLength(10_001);
    expect(json(["resume"])).toMatchObject([{ undosUsed: 5_000 }]);
  });

  test("a huge line is one unknown command", () => {
    const { stdout } = wordtangle("in.txt --json", TANGLE, `${"e".repeat(20_000_000)}\ne`);
    expect(statesIn(stdout)).toMatchObject([{}, { reason: "unknown-command" }, { guess: "AÑ__" }]);
  });
});

describe("limits @slow", () => {
  test("a game file at every limit at once is accepted", () => {
    const largest = allA(100, 100, `${"A".repeat(64)},${"h".repeat(1_000)},0,0`, 500);
    expect(wordtangle("check in.txt", largest.padEnd(LIMITS.gameBytes)).status).toBe(0);
  });

  test.each([
    ["limit of 1 MB", TANGLE.padEnd(LIMITS.gameBytes + 1)],
    ["width is 101; the limit is 100", allA(101, 1, "AA,Clue,0,0")],
    ["height is 101; the limit is 100", allA(1, 101, "AA,Clue,0,0")],
    ["rounds is 501; the limit is 500", allA(2, 1, "AA,Clue,0,0", 501)],
    ["65 letters; the limit is 64", allA(99, 1, `${"A".repeat(65)},Clue,0,0`)],
    ["1001 characters; the limit is 1000", allA(2, 1, `AA,${"h".repeat(1_001)},0,0`)],
  ])("a game file just past one is refused: %s", (message, contents) => {
    const { status, stderr } = wordtangle("in.txt", contents);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test("a search that gives up says so in check, solve, a hint and a loss", () => {
    // No path from this tile covers the grid, but only trying every path would show it.
    const maze = allA(7, 7, `${"A".repeat(49)},Clue,1,0`);
    const played = wordtangle("in.txt", maze, "hint\ngive up").stdout;
    expect(played).toContain("No hint: the search gave up");
    expect(played).toContain("the search for its path gave up");
    expect(wordtangle("solve in.txt", maze).stdout).toContain("gave up");
    expect(statesIn(wordtangle("check in.txt --json", maze).stdout)).toMatchObject([
      { ok: true, rounds: [{ paths: null, gaveUp: true }] },
    ]);
  });
});
