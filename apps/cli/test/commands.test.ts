import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND_NAMES } from "../src/arguments/command-names.ts";
import { SMALL, sandbox } from "./run.ts";

const LIST = "Word,Clue\ncat,Purrer\nice cream,Cold treat\nlevel,Flat\n42,A number\nowl,\n";

describe("bad input gets its cause and place, and no stack trace", () => {
  const files = {
    "empty.txt": "",
    "binary.txt": Uint8Array.of(137, 80, 0, 0, 1, 0, 2, 255),
    "broken.txt": SMALL.replace("ENOR", "EN"),
  };
  test.each([
    ["missing.txt 3", "missing.txt: There is no such file"],
    ["jumbel", "no such file or command: jumbel"],
    ["empty.txt", "empty.txt: The file is empty."],
    ["binary.txt", "binary.txt: The file is binary"],
    ["small.txt 3 broken.txt 3", "broken.txt, line 3: This row has 2 letters"],
    [
      "small.txt three",
      'after small.txt (argument 2) must be a whole number from 0 to 1000000, not "three"',
    ],
    ["small.txt 1.5", 'not "1.5"'],
    ["small.txt 3 --colour", "Unknown argument: colour"],
    ["jumble --max-letters 25", '--max-letters must be a whole number from 1 to 24, not "25"'],
    ["jumble --transformations x", "--transformations must be"],
    ["jumble --max-letters 1", "no word of at most 1 letter"],
    ["jumble --scrambled abc", "--scrambled needs --word"],
    ["jumble --rules fast", '"classic", "sort"'],
    ["tangle --undos", "undos"],
    ["daily --date 25/12/2026", "is not a date"],
    ["unscramble abc abd", "not anagrams"],
    [`unscramble ${"a".repeat(25)}`, "limit is 24"],
    ["open w1-abcdefghij", "damaged"],
    ["make small.txt", "output"],
    ["make small.txt -o a.txt --size big", "--size must look like 8x6"],
    ["share", "either a game file"],
    ["import small.txt", "no WordTangle save"],
  ])("%s", (line, message) => {
    const { status, stdout, stderr } = sandbox(files).run(line.split(" "));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("help lists every command, and each has examples @slow", () => {
  const { run } = sandbox();
  const listed = [
    ...run(["--help"])
      .stdout.split("Positionals")[0]
      .matchAll(/^ {2}wordtangle (\w+)/gm),
  ].map(([, name]) => name);
  expect([...listed, "help", "practice"].sort()).toEqual([...COMMAND_NAMES].sort());
  for (const name of listed)
    expect(run([name, "--help"]).stdout).toMatch(new RegExp(`Examples:\n.*wordtangle ${name}`));
});

test("prints its version, a completion script and completions", () => {
  const { run } = sandbox();
  expect(run(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(run(["completion"]).stdout).toContain("--get-yargs-completions");
  expect(run(["--get-yargs-completions", "wordtangle", "uns"]).stdout).toMatch(
    /^daily\n.*unscramble/s,
  );
});

test("check reports each file, and answers no if one has errors", () => {
  const { json, run } = sandbox({ "bad.txt": SMALL.replace("1,2", "2,1") });
  expect(json(["check", "small.txt", "bad.txt"])).toMatchObject([
    {
      file: "small.txt",
      ok: true,
      width: 4,
      height: 3,
      rounds: [{ answer: "TEN", column: 0, row: 0, paths: 2 }, { paths: 1 }],
      problems: [],
    },
    { file: "bad.txt", ok: false, problems: [{ severity: "error", line: 6 }] },
  ]);
  expect([
    run(["check", "small.txt"]).status,
    run(["check", "small.txt", "bad.txt"]).status,
  ]).toEqual([0, 1]);
});

test("solve draws each path with its direction", () => {
  expect(sandbox().run(["solve", "small.txt"]).stdout).toContain("  S  (L)→(I)→[P]");
});

test("unscramble finds every word with its steps, or answers no", () => {
  const { json, run } = sandbox();
  expect(
    json(["unscramble", "rotew"])[0]
      .solutions.map(({ word }) => word)
      .sort(),
  ).toEqual(["tower", "wrote"]);
  expect(json(["unscramble", "OHUES", "House"])[0].solutions).toMatchObject([
    { word: "house", par: 2, steps: [{}, {}] },
  ]);
  expect(run(["unscramble", "zzqx"]).status).toBe(1);
});

describe("make", () => {
  test("accounts for every entry, and its files can be won", () => {
    const { json, winning } = sandbox();
    const [made] = json(
      ["make", "-", "-o", "out/pets.txt", "--per-game", "3", "--title", "Pets"],
      LIST,
    );
    expect(made).toMatchObject({
      files: ["out/pets-1.txt", "out/pets-2.txt"],
      skipped: [{ line: 5, text: "42" }],
      suggested: [{ word: "OWL" }],
    });
    expect(made.placed).toEqual(["CAT", "ICECREAM", "LEVEL", "OWL"]);
    for (const file of made.files) expect(json([file], winning(file)).at(-1).status).toBe("won");
  });

  test("overwrites nothing without --force, not even in part", () => {
    const { run, folder } = sandbox({ "list.csv": LIST, "a-2.txt": "mine" });
    const args = ["make", "list.csv", "-o", "a.txt", "--per-game", "2"];
    expect(run(args).stderr).toContain("a-2.txt: The file exists. Use --force");
    expect([
      existsSync(join(folder, "a-1.txt")),
      readFileSync(join(folder, "a-2.txt"), "utf8"),
    ]).toEqual([false, "mine"]);
    expect(run([...args, "--force"]).status).toBe(0);
  });

  test("names a size that fits when --size is too small", () => {
    const { run } = sandbox({ "list.csv": LIST });
    const make = (size: string) => run(["make", "list.csv", "-o", "a.txt", "--size", size]);
    const [, width, height] = [...make("2x2").stderr.matchAll(/(\d+) ?[x×] ?(\d+)/g)].at(-1);
    expect(make(`${width}x${height}`).stdout).toContain(`${width} × ${height} tiles`);
  });
});

test("print writes a PDF", () => {
  const { json, folder } = sandbox();
  json(["print", "small.txt", "-o", "a.pdf", "--paper", "letter", "--no-key"]);
  expect(readFileSync(join(folder, "a.pdf"), "latin1")).toMatch(/^%PDF-/);
});

test("a shared link opens with its budget, and a shared Jumble with its par", () => {
  const { json, folder } = sandbox();
  const [{ code, link }] = json([
    "share",
    "small.txt",
    "--undos",
    "4",
    "--base-url",
    "https://example.org/",
    "--html",
    "a.html",
  ]);
  expect(json(["open", link], "es\nee").at(-1)).toMatchObject({ status: "won", undos: { E: 4 } });
  expect(readFileSync(join(folder, "a.html"), "utf8")).toContain(code);
  const [jumble] = json(["share", "--word", "house", "--scrambled", "ohues"]);
  expect(json(["open", jumble.code])).toMatchObject([{ letters: "ohues", par: 2 }]);
});

test.skipIf(process.platform === "win32")(
  "escape codes and overrides in files and their names never reach the terminal",
  () => {
    const nasty = "\x1b]0;x\x07\x9b2J\u202e";
    const name = `${nasty}.txt`;
    const { run } = sandbox({
      [name]: `${SMALL.replace("Two", nasty)}# title: ${nasty}\n`,
      "list.txt": `cat: ${nasty}\n${nasty}: x\ndog: y\n`,
    });
    const commands = [
      [name],
      [name, "--json"],
      [`no${name}`],
      [name, nasty],
      ["check", name],
      ["check", name, "--json"],
      ["solve", name],
      ["make", "list.txt", "-o", `made${name}`, "--seed", nasty],
      ["jumble", "--word", "cat", "--clue", nasty],
      ["daily", `--${nasty}`],
    ];
    for (const args of commands) {
      const { stdout, stderr } = run(args, `${nasty}\ngive up\n`);
      expect(stdout + stderr).toContain("]0;x");
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    }
  },
);
