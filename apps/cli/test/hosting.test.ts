import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publicAddressOf, readShareCode } from "@wordtangle/io";
import { readSetCode } from "@wordtangle/io/sets";
import { expect, onTestFinished, test } from "vitest";
import { CLI, SMALL, sandbox } from "./run.ts";

const BASE = ["--base-url", "https://example.org/games"];

test("site writes the app, updates it, and spares a folder of other files @slow", () => {
  const { options, run } = sandbox();
  const read = (name: string) => readFileSync(join(options.cwd, "out", name), "utf8");
  expect(run(["site", "out"]).stdout).toContain("Add --base-url");
  expect(read("index.html")).not.toContain("og:");
  expect(run(["site", "out", ...BASE]).status).toBe(0);
  expect(publicAddressOf(read("index.html"))).toBe("https://example.org/games/");
  // Or else returning players would keep the page with the old address.
  expect(read("sw.js")).toContain(createHash("md5").update(read("index.html")).digest("hex"));
  expect(read("embed.js")).toContain("word-tangle");
  const paths = readdirSync(join(options.cwd, "out"), { recursive: true, encoding: "utf8" });
  expect(
    paths.filter((path) => /^[_.#~]/.test(basename(path))),
    "Jekyll drops these",
  ).toEqual([]);

  expect(run(["site", "."]).stderr).toContain("Use --force");
  expect(run(["site", "small.txt"]).stderr).toContain("not a folder");
  expect(run(["site", "new", "--base-url", "example.org"]).stderr).toContain("https://");
  expect(["index.html", "new"].filter((name) => existsSync(join(options.cwd, name)))).toEqual([]);
});

test("files go into a folder that cannot be made again, as a drive's root on Windows", () => {
  const { folder, run } = sandbox({
    "drive.cjs": `
      const fs = require("node:fs");
      const { mkdirSync } = fs;
      fs.mkdirSync = (path, options) => {
        if (fs.realpathSync(".") !== require("node:path").resolve(path)) return mkdirSync(path, options);
        throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
      };`,
  });
  const onDrive = { NODE_OPTIONS: "--require ./drive.cjs" };
  for (const file of ["a.svg", join("new", "b.svg")]) {
    expect(run(["share", "small.txt", "--qr", file, ...BASE], "", onDrive).stderr).toBe("");
    expect(existsSync(join(folder, file))).toBe(true);
  }
});

test("share --embed gives HTML for a game, a set and a daily", () => {
  const { run } = sandbox();
  const embed = (...flags: string[]) => run(["share", ...flags, "--embed", ...BASE]).stdout;
  const puzzleIn = (html: string) => /puzzle="([^"]+)"/.exec(html)![1]!;
  const game = embed("small.txt", "--undos", "2", "--byline", "A & B");
  expect(game).toMatch(
    /^<script src="https:\/\/example.org\/games\/embed.js".*\n<word-tangle .*byline="A &#38; B"/,
  );
  expect(readShareCode(puzzleIn(game))).toMatchObject({ kind: "tangle", undos: 2 });
  expect(readSetCode(puzzleIn(embed("small.txt", "small.txt", "--set"))).games).toHaveLength(2);
  expect(embed("--daily", "thread", "--date", "2026-12-09", "--iframe")).toContain(
    "embed.html#puzzle=daily%2Fthread%2F2026-12-09",
  );

  expect(run(["share", "small.txt", "--embed"]).stderr).toContain("needs --base-url");
  expect(run(["share", "small.txt", "--byline", "A"]).stderr).toContain("Add --embed");
  expect(
    run(["share", "--daily", "tangle", "--date", "2026-02-30", "--embed", ...BASE]).stderr,
  ).toContain("real date");
});

test("web serves game files in order with their budgets, and links to the public address", async () => {
  const { options, run } = sandbox({ "other.txt": SMALL });
  const args = [
    CLI,
    "web",
    "small.txt",
    "3",
    "other.txt",
    "-1",
    "--port",
    "0",
    "--no-open",
    "--json",
  ];
  const env = { ...options.env, WORDTANGLE_URL: "https://example.org" };
  const child = spawn(process.execPath, args, { ...options, env });
  onTestFinished(() => void child.kill());
  const { url } = JSON.parse(String((await once(child.stdout, "data"))[0]));
  const codes = await (await fetch(`${url.replace("#/", "")}.txt`)).text();
  expect(codes.split("\n").map(readShareCode)).toMatchObject([
    { title: "small.txt", undos: 3 },
    { title: "other.txt", undos: -1 },
  ]);
  expect(publicAddressOf(await (await fetch(url)).text())).toBe("https://example.org/");
  expect(run(["web", "missing.txt", "3", "--port", "0"]).stderr).toContain("missing.txt");
});
