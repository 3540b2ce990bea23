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

test("a strong word is not repeated, whether it is traced, typed or arranged", () => {
  const { run, json } = sandbox({ "ship.txt": "4,2,1\nSHIT\nXXPX\nSHIP,Boat,0,0\n" });
  const tangle = run(["ship.txt", "-1"], "eee\nboard\nundo\nwanker\n");
  expect(tangle.stdout).toContain("That is wrong. Undo and try another way.");
  expect(json(["ship.txt", "3"], "eee").at(-1)).toMatchObject({ guess: "••••" });
  const jumble = run(["jumble", "--word", "this", "--scrambled", "hsit"], "swap 0 1\ngive up\n");
  expect(jumble.stdout).toContain("swap 0 1: ••••");
  for (const { stdout, stderr } of [tangle, jumble])
    expect(stdout + stderr).not.toMatch(/shit|wank/i);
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

test("--plain words the guess, the paths and the stars for the ear", () => {
  const { run } = sandbox();
  const { stdout } = run(["small.txt", "--plain"], "e\ncolumn 1\nrow 3\ns\nclue\nee\n");
  expect(stdout).toContain("Guess: T E, 1 to go, at column 1");
  expect(stdout).toContain("Column 1: E N L\nRows run from 0 to 2.\n");
  expect(stdout.match(/Round 2 of 2: Rim of a cup/g)).toHaveLength(2);
  expect(stdout).toMatch(/3 of 3 stars.*row 2: east, east/s);
  expect(stdout).not.toMatch(/[_★·🟨]/u);
  expect(run([...HOUSE, "--plain"]).stdout).toContain("Letters: 0 o, 1 h, 2 u, 3 e, 4 s.");
});

test("a refused command does not repeat the last news", () => {
  const { stdout } = sandbox().run(["small.txt"], "es\nfly\nhint\ns\n");
  expect(stdout.match(/is correct|Hint:/g)).toEqual(["is correct", "Hint:"]);
});

test("after -- a name is a file, and only make takes - for one", () => {
  const { run } = sandbox({ "-x.txt": SMALL, stats: SMALL });
  expect(run(["check", "--", "small.txt", "-x.txt"]).stdout.match(/OK/g)).toHaveLength(2);
  expect(run(["--", "stats", "-1"]).stdout).toContain("Two handfuls");
  for (const args of [
    ["check", "-"],
    ["check", "small.txt", "--json", "-"],
    ["solve", "-"],
  ]) {
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("Only make") });
  }
});

test("a checkout is told to resume through npm", () => {
  const env = { npm_package_name: "wordtangle-workspace" };
  expect(sandbox().run(["small.txt"], "", env).stdout).toContain("with: npm start -- resume");
});

test.skipIf(process.platform === "win32")(
  "the program ends with the shell that npm ran it in",
  async () => {
    const { options } = sandbox();
    const script = `"${process.execPath}" "${CLI}" web --port 0 --no-open; true`;
    const env = { ...options.env, npm_lifecycle_event: "start" };
    const shell = spawn("sh", ["-c", script], { ...options, env });
    await once(shell.stdout, "data");
    shell.kill();
    // The pipes close only once the server, which shares them, has gone too.
    expect(await once(shell, "close")).toEqual([null, "SIGTERM"]);
  },
);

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
