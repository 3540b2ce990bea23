import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { CLI, HOUSE, SMALL, sandbox } from "./run.ts";

test("queued files play in order with their own budgets, even when named like numbers", () => {
  const states = sandbox({ "007": SMALL, "1e3": SMALL }).json(
    ["007", "0", "1e3", "-1"],
    "ee\nE\n\nundo\nse\nee\n",
  );
  expect(states.map(({ status, guess, undos }) => `${status} ${guess} ${undos.E}`)).toEqual([
    ...["playing T__ 0", "lost TEA 0"],
    ...["playing T__ -1", "playing TE_ -1", "playing T__ -1", "playing L__ -1", "won LIP -1"],
  ]);
});

test("a state has the documented fields", () => {
  expect(sandbox().json(["small.txt", "3"], "e")[1]).toMatchObject({
    ...{ game: "tangle", status: "playing", grid: ["TEAM", "ENOR", "SLIP"], round: 0, rounds: 2 },
    ...{ hint: "Two handfuls", guess: "TE_", undos: { A: 3, Z: 3 } },
    path: [
      { column: 0, row: 0 },
      { column: 1, row: 0 },
    ],
  });
});

test("directions stop at the first illegal step, and at the end of the round", () => {
  const states = sandbox().json(["small.txt"], "ens\nsouth east east\nfly\nhelp\nhint\nquit\ne\n");
  expect(states.map(({ guess, reason }) => [guess, reason])).toEqual([
    ["T__", undefined],
    ["TE_", "off-grid"],
    ["L__", undefined],
    ["L__", "unknown-command"],
    ["L__", undefined],
    ["L__", undefined],
  ]);
  expect(states.map((state) => "rejected" in state)).toEqual([
    false,
    true,
    false,
    true,
    false,
    false,
  ]);
  expect(states[5].advice).toEqual({ kind: "next", direction: "east" });
});

test("plain text tells the board, the ways on and the answers; refusals go to standard error", () => {
  const { stdout, stderr, status } = sandbox().run(
    ["small.txt", "1"],
    "n\ne\nundo\nboard\ne\nundo\n",
  );
  expect(stdout).toContain("Row 1: E N O R");
  expect(stdout).toContain(
    "Guess: TE_, at column 1, row 0. Next: south N, east A. E has 1 undo left.",
  );
  expect(stdout).toContain("Undos left: 1 for each letter, except E 0.");
  expect(stdout).toContain("missed LIP: Rim of a cup (from column 1, row 2: ee)");
  expect([stderr, status]).toEqual(["That way is off the edge of the grid.\n", 0]);
});

test("the whole Jumble of the rules plays out, and is reviewed", () => {
  const moves = "swap 1 3\nMOVE 1 4\nbump 1 4\nswap 1 3\nswap 2 4\n";
  const { json, run } = sandbox();
  const states = json(HOUSE, moves);
  expect(states.map(({ letters }) => letters)).toEqual([
    "ohues",
    "oeuhs",
    "ouhse",
    "hseou",
    "hoesu",
    "house",
  ]);
  expect(states[5]).toMatchObject({ game: "jumble", status: "won", attempts: 5, par: 2 });
  expect(run(HOUSE, moves).stdout).toMatch(/swap 1 3: oeuhs \(no closer\).*A shortest solution/s);
});

test("both sort examples reproduce", () => {
  const args = ["jumble", "--rules", "sort", "--word", "mysticalui", "--scrambled", "musicality"];
  const states = sandbox().json(args, "sort 1 8\nundo\nsort 3 0\nbump 0 1\n");
  expect(states.slice(1, 4).map(({ letters }) => letters)).toEqual([
    "maciilstuy",
    "musicality",
    "usmicality",
  ]);
  expect(states[4]).toMatchObject({ attempts: 2, reason: "no-such-operation" });
});

test("a Jumble hint gives the letter, then the operation and no more", () => {
  const [, letter, step] = sandbox().json(HOUSE, "hint\nhint\n");
  expect(step.advice).toEqual({
    kind: "step",
    op: expect.any(String),
    i: letter.advice.position,
    j: expect.any(Number),
  });
});

test("a seed repeats a game, a dictionary supplies its word, and leaving says that it is unsolved", () => {
  const { json, run } = sandbox({ "words.csv": "word;clue\nñandú;bird\nelefante;trunk\n" });
  const args = [
    "jumble",
    "--max-letters",
    "5",
    "--transformations",
    "2",
    "--seed",
    "1",
    "--dictionary",
    "words.csv",
  ];
  expect(json(args, "give up")[1].solution).toBe("ñandú");
  expect(json(["tangle", "--seed", "7", "--undos", "-1"])).toEqual(
    json(["tangle", "--seed", "7", "--undos=-1"]),
  );
  expect(run(args).stdout).toContain("not solved");
});

test("a closed pipe ends the program quietly", async () => {
  const child = spawn(process.execPath, [CLI, "small.txt"], sandbox().options);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  await once(child.stdout, "data");
  child.stdout.destroy();
  child.stdin.write("help\n");
  expect([await once(child, "close"), errors]).toEqual([[0, null], ""]);
});

test("a win ends the program while its input is still open", async () => {
  const child = spawn(process.execPath, [CLI, "small.txt"], sandbox().options);
  child.stdin.write("es\nee\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});
