import { writePuzzleFile } from "@wordtangle/io";
import { describe, expect, test } from "vitest";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { sandbox } from "./run.ts";

const { down, right, up, enter, escape: esc } = KEYS;
const WORDS = [
  { answer: "SAGE", clue: "Wise one in the herb rack", link: "sagebrush" },
  { answer: "UNDER", clue: "Below", link: "underbrush" },
  { answer: "NAIL", clue: "It gets hit on the head", link: "nail brush" },
  { answer: "PAINT", clue: "It's dull to watch it dry", link: "paintbrush" },
  { answer: "HAIR", clue: "Rapunzel's ladder", link: "hairbrush" },
  { answer: "TOOTH", clue: "Fairy's purchase", link: "toothbrush" },
];
const grid = ["OOTN", "THAI", "ASPR", "GULI", "ERBA", "DNUN"].map((row) => [...row]);
const FILES = { "t.txt": writePuzzleFile({ kind: "thread", grid, words: WORDS, thread: "BRUSH" }) };
const traces = (words = WORDS) => words.map(({ answer }) => `trace ${answer}\n`).join("");

test("JSON opens clues in turn, and holds nothing of the thread before it is pulled", () => {
  const { json } = sandbox(FILES);
  const tries = "trace sage\ntrace zebra\ntrace pair\npull pair\npull pair\nhint 3\nhint 6\nhelp\n";
  const states = json(["t.txt"], `${tries}${traces(WORDS.slice(1))}trace brush`);
  expect(states[1]).toMatchObject({
    ...{ game: "thread", status: "playing", thread: null, pullsLeft: 3, hintsUsed: 0 },
    grid: ["OOTN", "THAI", ".SPR", ".ULI", "ERBA", "DNUN"],
  });
  expect(states[1].clues.slice(0, 4)).toEqual([
    { clue: WORDS[0].clue, length: 4, answer: "SAGE", text: "SAGE" },
    { clue: "Below", length: 5, answer: null },
    { clue: WORDS[2].clue, length: 4, answer: null },
    { clue: null, length: null, answer: null },
  ]);
  expect(states.slice(2, 8).map((state) => [state.pullsLeft, "rejected" in state])).toEqual([
    [3, true],
    [3, false],
    [2, false],
    [2, false],
    [2, false],
    [2, true],
  ]);
  expect(JSON.stringify(states.slice(0, -1))).not.toMatch(/brush/i);
  expect(states.at(-1)).toMatchObject({ status: "won", thread: "BRUSH", stars: 1, answers: WORDS });
});

test("JSON gives a daily's nudge for free, the wrong pulls, and at the pull the rank and links", () => {
  const lines = "nudge\ntrace air\npull nai\npull brush\ntrace nail";
  const [, nudged, , wrong, pulled, later] = sandbox().json(
    ["daily", "thread", "--date", "2026-12-02"],
    lines,
  );
  expect(nudged).toMatchObject({ lines: [expect.stringContaining("a phrase")], hintsUsed: 0 });
  expect(wrong.wrongPulls).toEqual(["NAI"]);
  expect(JSON.stringify(wrong)).not.toMatch(/"link"|foundBeforePull|rank/);
  expect(pulled).toMatchObject({ foundBeforePull: 1, rank: "Seer" });
  const links = ({ clues }) => clues.flatMap(({ link }) => link ?? []);
  expect([links(pulled), links(later)]).toEqual([["airbrush"], ["airbrush", "nail brush"]]);
});

test("a Thread is resumed, counted, exported and shared", () => {
  const { json, folder } = sandbox(FILES);
  const [{ code }] = json(["share", "t.txt"]);
  json(["open", code], "trace sage\npull brush");
  json(["export", "all.jsonl"]);
  const other = { WORDTANGLE_HOME: `${folder}/other` };
  json(["import", "all.jsonl"], "", other);
  expect(json(["resume"], traces(WORDS.slice(1)), other).at(-1).stars).toBe(3);
  expect(json(["stats"], "", other)[0].thread).toMatchObject({
    won: 1,
    chart: [0, 1, 0, 0, 0, 0, 0],
  });
});

test("make --thread writes a file that check accepts, and that solve's words win @slow", () => {
  const { json, run } = sandbox();
  const list = WORDS.map(({ answer, clue }) => `${answer}: ${clue}`).join("\n");
  json(["make", "-", "-o", "b.txt", "--thread", "brush", "--seed", "1"], list);
  expect(json(["check", "b.txt"])).toMatchObject([{ ok: true, game: "thread", thread: "BRUSH" }]);
  const [{ rounds, thread }] = json(["solve", "b.txt"]);
  expect(json(["b.txt"], `pull ${thread}\n${traces(rounds)}`).at(-1).status).toBe("won");
  expect(run(["solve", "b.txt"]).stdout).toContain("The thread: BRUSH");
  const telling = ["make", "-", "-o", "t.txt", "--thread", "brush", "--title", "Brushes"];
  expect(json(telling, list)[0].warnings).toMatchObject([{ code: "title-gives-thread" }]);
  expect(run(["share", "b.txt", "--set", "--title", "Brush up"]).stderr).toContain("gives away");
  expect(run(["make", "-", "-o", "c.txt", "--thread", "a", "--size", "5x5"], list).status).toBe(2);
});

test("make --groups makes a Thread for each week, and skips a week that is too short", () => {
  const { json, run } = sandbox();
  const list =
    "Week 1\ncat - Pet\ndog - Barks\ncow - Moos\nWeek 2\nred - Hot\nblue - Cold\ntan - Brown\nWeek 3\nsun - Star\nmoon - Orb";
  const make = ["make", "-", "-o", "w.txt", "--groups", "--seed", "1", "--thread"];
  expect(run([...make, "farm"], list).stderr).toContain("give --thread 3 words");
  const [{ files, skipped }] = json([...make, "farm, paint,sky"], list);
  expect(json(["check", ...files])).toMatchObject([{ thread: "FARM" }, { thread: "PAINT" }]);
  expect(skipped).toMatchObject([{ line: 10, reason: expect.stringContaining("3 to 12") }, {}]);
});

test("the daily Thread can be lost, and is then told in full", () => {
  const last = sandbox().json(["daily", "thread", "--date", "2026-12-01"], "give up").at(-1);
  expect(last).toMatchObject({ game: "thread", daily: "2026-12-01", status: "lost", stars: 0 });
  expect(last.answers.map(({ link }) => typeof link)).toEqual(Array(6).fill("string"));
});

test("by ear, gaps are named and a letter's neighbours can be asked for", () => {
  const { stdout } = sandbox(FILES).run(["t.txt", "--plain"], "trace sage\nrow 3\nfind b\nhint");
  expect(stdout).toContain("2 tiles fell away.\nClue 2: Below (5 letters)");
  expect(stdout).toContain("Row 3: gap S P R");
  expect(stdout).toContain("B in row 5, column 3: above L, right A, below U, left R.");
  expect(stdout).not.toMatch(/[★●]/);
});

describe.skipIf(!hasPseudoTerminal)("on a terminal", () => {
  test("it is won by arrows and typing, and the links come with the pull", async () => {
    const terminal = onTerminal(sandbox(FILES), ["t.txt"], { NO_COLOR: "1" });
    await terminal.shows("Below (5)");
    await terminal.press(down + down + right, "{S}");
    await terminal.press(` ${KEYS.left}${down}${down}`, "S A G E");
    await terminal.press(enter, "✓ SAGE");
    await expect.poll(terminal.screen).not.toMatch(/ G /);
    await terminal.press(`brush${enter}`, "BRUSH answers no clue");
    await terminal.shows("Tab pull the thread");
    await terminal.press("\t\ty", "Pull BRUSH as the thread?");
    await terminal.press("y", "Fairy's purchase (5)");
    await terminal.shows("→ sagebrush");
    expect(terminal.screen()).toContain("Seer");
    expect(terminal.screen()).not.toContain("Tab pull");
    expect(terminal.screen()).not.toContain("underbrush");
    const rest = WORDS.slice(1).map(({ answer }) => answer + enter);
    await terminal.press(rest.join("") + enter, "→ toothbrush");
    // The paths are drawn in turn, and the thread's comes last.
    await terminal.shows("(B)");
    await terminal.shows("Thread  B R U S H");
    await terminal.press(up, "6. Fairy's purchase");
    await terminal.press(enter, "🟣🧵🟣");
    await terminal.endsRestored(0);
  });

  test("it is lost by three wrong pulls, each asked for, in a small window", async () => {
    const terminal = onTerminal(sandbox(FILES), ["t.txt"]);
    await terminal.shows("Pulls ●●●");
    terminal.resize(36, 16);
    await terminal.press("2?", "U…");
    await terminal.press(`zoo\t`, "cannot be traced");
    for (const [word, news] of [
      ["pair", "●●○"],
      ["rug", "●○○"],
      ["toot", "No pulls are left"],
    ]) {
      await terminal.press(`${word}\t`, "(y/n)");
      await terminal.press("y", news);
    }
    await terminal.press(esc, "link: toothbrush");
  });
});

test("JSON carries the answer to a command that only asks", () => {
  const [opening, row] = sandbox(FILES).json(["t.txt"], "row 2\n");
  expect(opening).not.toHaveProperty("lines");
  expect(row.lines).toEqual([expect.stringMatching(/T.+H.+A.+I/)]);
});
