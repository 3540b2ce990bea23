import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, SMALL, sandbox } from "./run.ts";

const ANIMALS = ["cat", "dog", "owl", "hen", "fox", "elk", "bee", "ant"];
const listOf = (words: string[]) => words.map((word) => `${word}: an animal`).join("\n");
const MAKE = ["make", "-", "-o", "a.txt", "--per-game", "1"];

test("wildcards that the shell left alone are expanded, with numbers in order", () => {
  const { json, run } = sandbox({ "w(1)-10.txt": SMALL, "w(1)-2.txt": SMALL, ".hid.txt": "" });
  const checked = (pattern: string) => json(["check", pattern]).map(({ file }) => file);
  expect(checked("w(1)-*.txt")).toEqual(["w(1)-2.txt", "w(1)-10.txt"]);
  expect(checked("*.txt")).toHaveLength(3);
  expect(json(["solve", "w*-?.txt"])[0].file).toBe("w(1)-2.txt");
  expect(json(["print", "w*", "-o", "a.pdf"])[0].games).toBe(2);
  expect(run(["solve", "w*"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("w* matches 2 files"),
  });
  expect(run(["share", "x*/?.txt"]).stderr).toContain("x*/?.txt: There is no such file");
});

test("a flag that would do nothing is refused, and so is an output over any input @slow", () => {
  const { run, folder } = sandbox({ "class.txt": "Ana\nBen\n", "words.csv": "cat,It purrs\n" });
  for (const [line, error] of [
    ["print small.txt -o a.pdf --title Pets", "--title needs --as look-cover or --as test."],
    ["spell words.csv --groups", "Unknown argument: groups"],
    ["share small.txt --no-hints", "--no-hints is for a set."],
    ["share small.txt --byline Me", "--byline is for embedding."],
    ["share small.txt --set --names class.txt --qr class.txt --force", "replace its own input"],
    ["print small.txt --font class.txt -o class.txt --force", "replace its own input"],
    ["spell *.txt", "*.txt matches 2 files"],
    ["practise *.txt", "*.txt matches 2 files"],
  ] as const) {
    const { status, stderr } = run(line.split(" "));
    expect([status, stderr], line).toEqual([2, expect.stringContaining(error)]);
  }
  expect(readFileSync(join(folder, "class.txt"), "utf8")).toBe("Ana\nBen\n");
});

test("make finds that its output exists before it makes a game", () => {
  const words = ANIMALS.flatMap((a) => ANIMALS.flatMap((b) => [a + b, `${a + b}s`]));
  const { stderr } = sandbox({ "a-001.txt": "mine" }).run(MAKE, listOf(words));
  expect(stderr).toContain("a-001.txt: The file exists");
  expect(stderr).not.toContain("Making games");
});

test("make --force sets an earlier set's extra files aside, and advises only its own", () => {
  const { run, folder } = sandbox();
  run(MAKE, listOf(ANIMALS));
  const eighth = readFileSync(join(folder, "a-8.txt"), "utf8");
  const { stdout, stderr } = run([...MAKE, "--force"], listOf(ANIMALS.slice(0, 6)));
  expect(readdirSync(folder).filter((name) => /^a-.\.txt$/.test(name))).toHaveLength(6);
  expect(stdout).toContain("print a-?.txt");
  expect(stderr).toContain("It is now a-8.txt.old");
  expect(readFileSync(join(folder, "a-8.txt.old"), "utf8")).toBe(eighth);

  const beside = sandbox({ "a-x.txt": "mine" }).run(MAKE, listOf(ANIMALS));
  expect(beside.stdout).toContain("print a-1.txt a-2.txt");
});

test("make --force keeps a file that it set aside before", () => {
  const earlier = { "a-1.txt": "", "a-2.txt": "", "a-3.txt": "newer", "a-3.txt.old": "older" };
  const { run, folder } = sandbox(earlier);
  run([...MAKE, "--force"], listOf(ANIMALS.slice(0, 2)));
  const kept = ["a-3.txt.old", "a-3.txt.old.old"];
  expect(kept.map((name) => readFileSync(join(folder, name), "utf8"))).toEqual(["newer", "older"]);
});

test.skipIf(!existsSync("/dev/full"))(
  "a full disk is bad news, and no fault of the program",
  () => {
    const { options } = sandbox();
    const line = `"${process.execPath}" "${CLI}" solve small.txt > /dev/full`;
    expect(spawnSync("sh", ["-c", line], { ...options, encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: "standard output: The disk is full.\n",
    });
  },
);
