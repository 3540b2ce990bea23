import { makeJumble } from "@wordtangle/core";
import { encodeShareCode, parseGameFile, writeGameFile } from "@wordtangle/io";
import { describe, expect, test } from "vitest";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { sandbox } from "./run.ts";

const { puzzle } = parseGameFile("4,2,2\nTUGO\nRAWF\nTUGOFWAR,Rope game,0,0\nRAW,Not cooked,0,1");
const [tug, raw] = puzzle.rounds;
const FILES = {
  "tug.txt": writeGameFile({ ...puzzle, rounds: [{ ...tug, lengths: [3, 2, 3] }, raw] }),
  "hebrew.txt": "4,1,1\nשלום\nשלום,ברכה יפה,0,0",
};

test("a phrase keeps its breaks in check, in lines and by ear", () => {
  const { json, run } = sandbox(FILES);
  expect(json(["check", "tug.txt"])[0].rounds).toMatchObject([
    { answer: "TUGOFWAR", lengths: [3, 2, 3] },
    { lengths: [3] },
  ]);
  expect(run(["tug.txt"], "eee").stdout).toContain("Guess: TUG O_ ___,");
  const { stdout } = run(["tug.txt", "--plain"], "eee\nswww\ngive up");
  expect(stdout).toContain("Rope game (3 words of 3, 2 and 3 letters)");
  expect(stdout).toContain("Guess: T U G space O, 4 to go");
  expect(stdout).toContain("solved TUG OF WAR: Rope game");
});

test("a word is given as it was written, in lines and in the JSON", () => {
  const { json, run } = sandbox({
    "a.txt": "4,1,1\nCANT\nCANT,Is unable,0,0\n# written: CANT: can't",
  });
  const word = { answer: "CANT", text: "can't" };
  expect(json(["check", "a.txt"])[0].rounds).toMatchObject([word]);
  expect(run(["a.txt"], "e\nee").stdout).toMatch(/Guess: CA_'_,.*solved can't: Is unable/s);
  expect(json(["a.txt"], "eee")).toMatchObject([{ blanks: "___'_" }, { answers: [word] }]);
});

describe.skipIf(!hasPseudoTerminal)("on a terminal", () => {
  test("a phrase keeps its breaks in the blanks and when solved", async () => {
    const terminal = onTerminal(sandbox(FILES), ["tug.txt"]);
    await terminal.shows("T _ _ / _ _ / _ _ _");
    await terminal.press("ug of war", "1. ✓ TUG OF WAR");
  });

  test("right-to-left blanks fill from the right, and the board is not mirrored", async () => {
    const terminal = onTerminal(sandbox(FILES), ["hebrew.txt"]);
    await terminal.shows("[ש]");
    await terminal.press(KEYS.right, "_ _ ל ש");
    await terminal.shows("(ש)→[ל]");
    await terminal.shows([..."ברכה יפה"].reverse().join(""));
  });

  test("a right-to-left Jumble wins when it reads correctly on screen", async () => {
    const code = encodeShareCode(makeJumble({ solution: "שלום", scrambled: "לשום" }));
    const terminal = onTerminal(sandbox(), ["open", code]);
    await expect.poll(terminal.screen).toMatch(/3 +2 +1 +0/);
    await terminal.press(KEYS.enter + KEYS.left, "swap 0 1 gives ם ו ל ש");
    await terminal.press(KEYS.enter, "Solved");
  });
});
