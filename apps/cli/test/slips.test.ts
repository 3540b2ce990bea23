// No slip of the hand costs a game, and no screen shows a day that has gone.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writePuzzleFile } from "@wordtangle/io";
import { describe, expect, test } from "vitest";
import { BRUSH } from "../../../packages/core/test/threads.ts";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { HOUSE, sandbox } from "./run.ts";

const { down, right, backspace, escape: esc, enter } = KEYS;

describe.skipIf(!hasPseudoTerminal)("on a terminal", () => {
  test("a question takes neither a repeat of its key nor a y that was typed ahead", async () => {
    const terminal = onTerminal(sandbox(), ["small.txt", "0"]);
    await terminal.shows("[T]");
    await terminal.press(`${right}${backspace.repeat(4)}y`, "Undo? (y/n)");
    await terminal.press(`n${down}`, "1. ✓ TEN");
    await terminal.press("!y", "Give up and see the answer? (y/n)");
    await terminal.press("y", "You gave up");
  });

  test("keys that run on past a word or a game go nowhere", async () => {
    const box = sandbox();
    const first = onTerminal(box, ["small.txt", "1"]);
    await first.shows("[T]");
    await first.press(`${right}ni`, "1. ✓ TEN");
    expect(box.json(["resume"])[0].guess).toBe("L__");

    const terminal = onTerminal(sandbox(), ["small.txt", "1", "small.txt", "1"]);
    await terminal.shows("[T]");
    await terminal.press(`${right}nip${enter}`, "You won!");
    await terminal.press(down, "Two handfuls   TEN ✓");
    expect(terminal.screen()).toContain("game 1 of 2");
  });

  test("a letter that could mean two tiles stays asked until later letters tell which", async () => {
    const terminal = onTerminal(sandbox(), ["small.txt", "0"], { NO_COLOR: "1" });
    await terminal.shows("[T]");
    await terminal.press("ez", "Which E: south or east? Neither leads to Z.");
    expect(terminal.screen().match(/<E>/g)).toHaveLength(2);
    await terminal.press("n", "or type on");
    await terminal.press(down, "1. ✓ TEN");
    await terminal.shows("E ─ N");

    const other = onTerminal(sandbox(), ["small.txt", "1"], { NO_COLOR: "1" });
    await other.shows("[T]");
    await other.press(`e${backspace}e'a`, "(T)→(E)→[A]");
    expect(other.screen()).toContain("E1");
  });

  test("an apostrophe or a hyphen leaves a Thread's word as it was", async () => {
    const terminal = onTerminal(sandbox({ "t.txt": writePuzzleFile(BRUSH) }), ["t.txt"]);
    await terminal.shows("Below (5)");
    await terminal.press(`'sa-gx'${backspace}e${enter}`, "✓ SAGE");
  });

  test.each([
    ["TEA", "tea"],
    ["TEA", "ea"],
    ["TTO", "to"],
    ["TEA", "t'e-a"],
  ])("%s is won by typing %s, though a second T is beside the first", async (answer, typed) => {
    const terminal = onTerminal(sandbox({ "a.txt": `3,2,1\nTTO\nEAX\n${answer},Clue,0,0` }), [
      "a.txt",
      "0",
    ]);
    await terminal.shows("[T]");
    await terminal.press(typed, "You won!");
  });

  test.each([
    ["marked", "\x1b[200~ea\r?!y\x1b[201~"],
    ["unmarked", "Each of us, then, has seen enough! Yes?\r"],
  ])("%s pasted text plays no move", async (_, paste) => {
    const box = sandbox();
    const terminal = onTerminal(box, ["small.txt"]);
    await terminal.shows("[T]");
    await terminal.press(paste, "Pasted text is not played");
    await terminal.press(right, "T E _");
    expect(box.json(["resume"])[0]).toMatchObject({ guess: "TE_", hintsUsed: 0 });
  });

  test("a signal does not wait behind a flood of keys", async () => {
    const box = sandbox();
    const terminal = onTerminal(box, HOUSE);
    await terminal.shows("Attempts 0");
    terminal.send(`1 2 `.repeat(50_000));
    await expect.poll(terminal.screen).not.toContain("Attempts 0");
    terminal.signal("SIGTERM");
    await terminal.endsRestored(143);
    expect(box.json(["resume"])[0].attempts).toBeLessThan(25_000);
  });

  test("the menu starts on a daily that is left, and moves on to the new day at midnight", async () => {
    const box = sandbox({
      "clock.cjs": 'Date.now = () => Date.parse(require("fs").readFileSync("now", "utf8"));',
      now: "2027-01-10T23:59:00Z",
    });
    const clock = { TZ: "UTC", NODE_OPTIONS: "--require ./clock.cjs" };
    box.run(["daily"], "give up", clock);
    box.run(["daily", "thread"], "give up", clock);
    const terminal = onTerminal(box, [], clock);
    await terminal.shows("Today's WordTangle, lost");
    await expect.poll(terminal.screen).toMatch(/[●>] Today's Jumble/);
    writeFileSync(join(box.folder, "now"), "2027-01-11T00:01:00Z", { flag: "r+" });
    await expect.poll(terminal.screen).toMatch(/Left today: .*WordTangle/);
    await terminal.press(enter, "2027-01-11");
    await terminal.press(esc, "not solved");
  });

  test("undos that are all equal take one line, and only the board's letters are counted", async () => {
    const wide = "10,2,1\nABCDEFGHIJ\nKLMNOPQRST\nABC,Start,0,0";
    const terminal = onTerminal(sandbox({ "a.txt": wide }), ["a.txt", "2"]);
    await terminal.shows("Undos  2 for each letter");
    await terminal.press(right + backspace, "B1");
    expect(terminal.screen()).not.toContain("Z2");
  });
});
