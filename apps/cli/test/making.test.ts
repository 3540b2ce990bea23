import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { traceAnswers } from "@wordtangle/core";
import { parseGameFile } from "@wordtangle/io";
import { describe, expect, test } from "vitest";
import { CLI, SMALL, sandbox } from "./run.ts";

const WORDS = [
  "el perro;dog",
  "la niña;girl",
  "el café;coffee",
  "amigo/a;friend",
  "de nada;not at all",
  "el otoño;autumn",
];
const LIST = { "lista.csv": Buffer.from(["Español;English", ...WORDS].join("\r\n"), "latin1") };
const MAKE = ["make", "lista.csv", "-o"];

describe("make", () => {
  test.skipIf(process.platform === "win32").each([
    ["12", 1],
    ["3", 2],
    ["1", 6],
  ])(
    "ends with commands that run as they stand, at %s words a game @slow",
    (perGame, games) => {
      const { run, options, folder } = sandbox(LIST);
      const { stdout } = run([...MAKE, "Ana's $class.txt", "--per-game", perGame]);
      const commands = stdout.match(/(?<=^ {2}To \w+: +)wordtangle .*/gm);
      expect(commands).toHaveLength(3);
      const script = [`wordtangle() { "${process.execPath}" "${CLI}" "$@"; }`, ...commands];
      expect(spawnSync("sh", ["-ec", script.join("\n")], options).status).toBe(0);
      const written = readdirSync(folder);
      expect(written).toContain("Ana's $class.pdf");
      expect(written.filter((name) => name.endsWith(".html"))).toHaveLength(games);
    },
    60_000,
  );

  test("gives young readers pictures and forward paths", () => {
    const { run, folder } = sandbox({ "lista.csv": "gato\ncaracol\nconejo\nporque" });
    const flags = ["--language", "es", "--paths", "forward", "--pictures", "--json"];
    const { pictures } = JSON.parse(run([...MAKE, "a.txt", ...flags]).stdout);
    expect(pictures.map(({ word }: { word: string }) => word)).toEqual([
      "GATO",
      "CARACOL",
      "CONEJO",
    ]);
    const { puzzle } = parseGameFile(readFileSync(join(folder, "a.txt"), "utf8"));
    expect(puzzle.rounds[1]!.hint).toBe("🐌");
    for (const { path } of traceAnswers(puzzle)) {
      const [start, end] = [path![0]!, path!.at(-1)!];
      expect(end.column - start.column + end.row - start.row).toBe(path!.length - 1);
    }
  });

  test("advises npm start to someone who started it that way", () => {
    const { name } = JSON.parse(
      readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
    );
    const { stdout } = sandbox(LIST).run([...MAKE, "a.txt"], "", {
      npm_package_name: name,
    });
    expect(stdout).toContain("npm start -- print a.txt -o a.pdf");
  });

  test("names the flags that swap the columns and drop the articles, until they are used", () => {
    const { run } = sandbox(LIST);
    const { stderr } = run([...MAKE, "a.txt"]);
    expect(stderr).toContain("--answer-column 2 --clue-column 1");
    expect(stderr).toContain("--drop-articles");
    const used = ["--drop-articles", "--answer-column", "1", "--encoding", "windows-1252"];
    const second = run([...MAKE, "b.txt", ...used, "--json"]);
    expect(second.stderr).not.toContain("--");
    expect(JSON.parse(second.stdout).placed.join(" ")).toBe("PERRO NIÑA CAFÉ AMIGO DENADA OTOÑO");
  });

  test.each(["a.pdf", "a.HTML"])("does not pass a game file off as %s", (name) => {
    const { status, stderr } = sandbox(LIST).run([...MAKE, name]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("print makes a PDF")]);
  });

  test("refuses a title or a clue past the limit, and writes only what can be read", () => {
    const long = "x".repeat(1001);
    const { run, json } = sandbox();
    const make = ["make", "-", "-o", "a.txt"];
    const refusal = "The title has 1001 characters; the limit is 1000.";
    expect(run([...make, "--title", long], "cat: purrs").stderr).toContain(refusal);
    expect(run(make, `# title: ${long}\ncat: purrs`).stderr).toContain(refusal);
    const [{ skipped }] = json(make, `word,clue\ncat,${long}\ndog,${long.slice(1)}\nH2O,wet`);
    expect(skipped).toEqual([
      { line: 2, text: "CAT", reason: "The clue has 1001 characters; the limit is 1000." },
      { line: 4, text: "H2O", reason: expect.stringContaining("not a letter") },
    ]);
    expect(run(["check", "a.txt"]).status).toBe(0);
  });
});

describe("share", () => {
  const BOTH = ["share", "small.txt", "named.txt"];
  const NAMED = { "named.txt": `${SMALL}# title: Week 2\n` };

  test("gives each file's link under its title, and numbers the pages", () => {
    const { run, json, folder } = sandbox(NAMED);
    const args = [...BOTH, "--undos", "2", "--base-url", "https://example.org/"];
    const results = json([...args, "--html", "a.html"]);
    expect(results).toMatchObject([
      { file: "small.txt", html: "a-1.html" },
      { file: "named.txt", html: "a-2.html" },
    ]);
    for (const { code, html } of results) {
      expect(readFileSync(join(folder, html), "utf8")).toContain(code);
    }
    expect(run(args).stdout).toBe(`small.txt\n${results[0].link}\n\nWeek 2\n${results[1].link}\n`);
    expect(json(["open", results[1].link])[0].undos.E).toBe(2);
  });

  test("prints nothing but the code of a single file", () => {
    expect(sandbox().run(["share", "small.txt"]).stdout).toMatch(/^\S+\n$/);
  });

  test("writes no page when one of them exists", () => {
    const { run, folder } = sandbox({ ...NAMED, "a-2.html": "mine" });
    expect(run([...BOTH, "--html", "a.html"]).stderr).toContain("a-2.html: The file exists");
    expect(readdirSync(folder)).not.toContain("a-1.html");
  });

  test("a page has the licences of its code, and none for word data that it lacks", () => {
    const { run, folder } = sandbox();
    run(["share", "small.txt", "--html", "a.html"]);
    const page = readFileSync(join(folder, "a.html"), "utf8");
    expect([page.includes("# preact"), page.includes("WordNet")]).toEqual([true, false]);
    expect(readFileSync(join(CLI, "../THIRD-PARTY-NOTICES.txt"), "utf8")).toContain("WordNet");
  });
});

test.each([
  [["make", "lista.csv", "-o", "./lista.csv"]],
  [["print", "small.txt", "-o", "small.txt"]],
  [["share", "small.txt", "--html", "small.txt"]],
])("not even --force lets %j replace its own input", (args) => {
  const { run, folder } = sandbox(LIST);
  const before = readFileSync(join(folder, args[1]));
  expect(run([...args, "--force"]).stderr).toContain("would replace its own input");
  expect(readFileSync(join(folder, args[1]))).toEqual(before);
});

test("print and share send a word list to make, but not a broken game file", () => {
  const { run } = sandbox({ ...LIST, "broken.txt": SMALL.replace("0,0", "9,9") });
  expect(run(["print", "lista.csv", "-o", "a.pdf"]).stderr).toContain("wordtangle make lista.csv");
  expect(run(["share", "lista.csv"]).stderr).toContain("wordtangle make lista.csv");
  expect(run(["share", "broken.txt"]).stderr).not.toContain("word list");
});
