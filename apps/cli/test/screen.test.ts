import { describe, expect, test } from "vitest";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { HOUSE, sandbox } from "./run.ts";

const { up, down, right, left, backspace, escape: esc, enter } = KEYS;

describe.skipIf(!hasPseudoTerminal)("on a terminal", () => {
  test("two queued games are won and lost by keyboard, with every state told without colour", async () => {
    const terminal = onTerminal(sandbox(), ["small.txt", "-1", "small.txt", "1"], {
      NO_COLOR: "1",
    });
    await terminal.shows("Two handfuls   T _ _");
    expect(terminal.screen()).not.toMatch(/Undos|∞/);
    await terminal.press("e", "Which E: south or east?");
    expect(terminal.screen().match(/<E>/g)).toHaveLength(2);
    await terminal.press(`${right}a`, "T E A ✗");
    await terminal.shows("(T)→(E)→[A]");
    await terminal.press(`${backspace}?`, "Hint: go south, to N.");
    await terminal.press("N", "1. ✓ TEN");
    await terminal.press("ip", "You won!");
    await terminal.press(up, "Two handfuls   TEN ✓");
    await terminal.press(enter, "game 2 of 2");
    await terminal.press(down + backspace + down, "E0");
    await terminal.press(backspace, "loses the game. Undo? (y/n)");
    await terminal.press(`n${left}`, "off the edge");
    await terminal.press(`${backspace}y`, "2. ✗ LIP");
    await terminal.press(enter, "missed LIP");
    await terminal.endsRestored(0);
    expect(terminal.raw()).not.toMatch(/\[[\d;]*[1-9][\d;]*m/);
  });

  test("tiles are purple, and the path is gold", async () => {
    const terminal = onTerminal(sandbox(), ["small.txt"], { COLORTERM: "truecolor" });
    await terminal.shows("[T]");
    expect([terminal.find("M"), terminal.find("[")].map(({ cell }) => cell.getBgColor())).toEqual([
      0x450084, 0xcbb677,
    ]);
  });

  test("wide letters keep their columns", async () => {
    const terminal = onTerminal(sandbox({ "kana.txt": "3,2,1\nさくら\nQQZ\nさくら,Blossom,0,0" }), [
      "kana.txt",
    ]);
    await terminal.press("く", "(さ)→[く]");
    expect(terminal.find("Z").column).toBe(terminal.find("ら").column);
  });

  test("a grid larger than the window follows the path, and survives a resize", async () => {
    const rows = `${"A".repeat(60)}\n`.repeat(59);
    const terminal = onTerminal(
      sandbox({ "big.txt": `60,60,1\n${rows}${"A".repeat(57)}END\nEND,Finish,57,59` }),
      ["big.txt"],
    );
    await terminal.press(right, "(E)→[N]");
    terminal.resize(30, 12);
    await terminal.shows("columns 54-59");
    await terminal.shows("(E)→[N]");
    await terminal.shows("Finish");
    await terminal.press("\x1b[1;2D".repeat(20), "columns 0-5");
    terminal.resize(5, 2);
    terminal.resize(100, 40);
    await terminal.press(right, "You won!");
  });

  test("a long clue comes in pages, and leaves room for the keys", async () => {
    const file = `2,1,1\nGO\nGO,First ${"and so on ".repeat(95)}last,0,0`;
    const terminal = onTerminal(sandbox({ "long.txt": file }), ["long.txt"]);
    await terminal.shows("Esc leave");
    await terminal.press("\x1b[6~\x1b[6~", "last …PgDn");
    await terminal.press("\x1b[6~", "First and so on");
  });

  test("a large alphabet's undos are summed up, so that the whole grid shows", async () => {
    const letters = Array.from({ length: 144 }, (_, at) => String.fromCodePoint(0x4e00 + at));
    const rows = letters.join("").replace(/.{12}/g, "$&\n");
    const terminal = onTerminal(sandbox({ "han.txt": `12,12,1\n${rows}一丁丂,Three,0,0` }), [
      "han.txt",
      "1",
    ]);
    await terminal.shows(letters.at(-1));
    await terminal.press(right + backspace, "1 for each letter, except 丁 0");
  });

  test.each([
    ["WordTangle", ["small.txt"]],
    ["Jumble", ["jumble", "--word", "internationalisation", "--transformations", "2"]],
  ])("%s shows its question in a tiny window", async (_, args) => {
    const terminal = onTerminal(sandbox(), args);
    await terminal.shows("Esc leave");
    terminal.resize(20, 6);
    await expect.poll(terminal.screen).not.toContain("Esc leave");
    await terminal.press("!", "(y/n)");
  });

  test("a plain letter that could mean two accented tiles marks both", async () => {
    const terminal = onTerminal(sandbox({ "a.txt": "2,2,1\nAÑ\nÑO\nAÑO,Year,0,0" }), ["a.txt"], {
      NO_COLOR: "1",
    });
    await terminal.shows("[A]");
    await terminal.press("n", "Which N: south or east?");
    await expect.poll(() => terminal.screen().match(/<Ñ>/g)).toHaveLength(2);
  });

  test("two digits reach a Jumble's later positions", async () => {
    const args = [
      "jumble",
      "--word",
      "internationalisation",
      "--scrambled",
      "nnternationalisatioi",
    ];
    const terminal = onTerminal(sandbox(), args);
    await terminal.shows("par 1");
    await terminal.press("19 0", "swap 19 0 gives I N T E R");
  });

  test("Jumble asks for its two numbers", async () => {
    const terminal = onTerminal(sandbox(), ["jumble", "--seed", "1"]);
    await terminal.shows("Maximum number of letters");
    await terminal.press(`99${enter}`, "from 1 to 24");
    await terminal.press(`${backspace + backspace}5${enter}`, "Number of transformations");
    await terminal.press(`2${enter}`, "Attempts 0");
    await terminal.press(esc, "not solved");
    await terminal.endsRestored(0);
  });

  test("Jumble previews an operation, plays it, and reviews the game", async () => {
    const terminal = onTerminal(sandbox(), HOUSE);
    await terminal.shows("par 2");
    await terminal.press(enter + right, "swap 0 1 gives H O U E S");
    await terminal.shows("[O]");
    await terminal.press("\t\t", "bump 0 1 gives S O H U E");
    await terminal.press(`${enter}u\t0 1 3 4 `, 'Solved "house" in 3 attempts (par 2)');
    await terminal.press(right, "▸ bump 0 1: sohue (no closer)");
  });

  test("the menu reaches today's puzzle in one step", async () => {
    const terminal = onTerminal(sandbox(), []);
    await terminal.shows("Play in the browser");
    await terminal.press(enter, "Pulls ●●●");
    await terminal.press("?", "Hint:");
    await terminal.press(esc, "Continue\n");
  });

  test("backing out of a custom Jumble's questions returns to the menu", async () => {
    const terminal = onTerminal(sandbox(), ["--plain"]);
    await terminal.shows("8. Quit");
    await terminal.press("5\ncustom\nclassic\n", "Maximum number of letters");
    await terminal.press("quit\nthemes\n", "Which theme?");
  });

  test("backing out of Jumble's questions ends the command quietly", async () => {
    const terminal = onTerminal(sandbox(), ["jumble"]);
    await terminal.shows("Maximum number of letters");
    await terminal.press(enter, "Number of transformations");
    await terminal.press(esc, "exit");
    await terminal.endsRestored(0);
    expect(terminal.screen()).not.toContain("Attempts");
  });

  test("--plain asks a person before an undo that would lose", async () => {
    const terminal = onTerminal(sandbox(), ["small.txt", "0", "--plain"]);
    await terminal.press("e\nundo\n", "Go ahead?");
    await terminal.press("no\ns\nee\n", "You won!");
  });

  test("--plain has the menu too, comes back to it, and offers a finished daily again", async () => {
    const terminal = onTerminal(sandbox(), ["--plain"]);
    await terminal.shows("8. Quit");
    await terminal.press("3\ngive up\n", "Go ahead?");
    await terminal.press("yes\n", "3. Today's Jumble, lost");
    await terminal.press("3\n2\n", ", practice");
    await terminal.press("quit\nthemes\nball\n1\n", "WordTangle, Ball, easy");
    await terminal.press("quit\nquit\n", "exit 0");
    expect(terminal.raw()).not.toContain("\x1b[?25l");
  });

  test.each([
    ["Ctrl-C", 130, (terminal) => terminal.press("\x03", "exit")],
    ["SIGTERM", 143, (terminal) => terminal.signal("SIGTERM")],
    [
      "a crash",
      70,
      (terminal) => terminal.signal("SIGUSR2") && terminal.shows("hit a fault: boom"),
    ],
  ])("the terminal is restored after %s", async (_, status, end) => {
    const box = sandbox({
      "crash.cjs": 'process.on("SIGUSR2", () => { throw new Error("boom"); });',
    });
    const terminal = onTerminal(box, ["small.txt"], { NODE_OPTIONS: "--require ./crash.cjs" });
    await terminal.shows("[T]");
    await terminal.press(right, "[E]");
    await end(terminal);
    await terminal.endsRestored(status);
  });
});
