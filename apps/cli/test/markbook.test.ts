import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type GameSet, newSet } from "@wordtangle/core";
import { makeSpell } from "@wordtangle/io/make";
import { encodeResultCode, encodeSetCode, readSetCode, setId } from "@wordtangle/io/sets";
import { expect, test } from "vitest";
import { xlsxOf } from "../../../packages/io/test/office-files.ts";
import { runWith } from "../../../packages/io/test/sets.ts";
import { sandbox } from "./run.ts";

const testOf = (title: string, clue: string): GameSet =>
  newSet(makeSpell(["edge", "badge"].map((text, at) => ({ text, clue: clue + at }))).puzzles, {
    title,
  });

test("several sets, a register and a form's spreadsheet make a markbook @slow", () => {
  const [one, fixed, two] = [testOf("Week 1", "a"), testOf("Week 1", "b"), testOf("Week 2", "a")];
  const code = (set: GameSet, name: string, marks: string) =>
    encodeResultCode(runWith(set, name, marks));
  const cell = `<c t="inlineStr"><is><t>${code(two, "zoe", "fh")}</t></is></c>`;
  const { run, json, folder } = sandbox({
    "4b.txt": "Zoë Ray\nBenjamin = Benny\n@Cy\x1b[2J\n",
    "mail.txt": [code(one, "Zoë", "ff"), code(fixed, "benny", "fm"), code(two, "Z", "ff")].join(),
    "form.xlsx": xlsxOf(`<row>${cell}</row>`),
    "empty.txt": "Name\n",
  });
  const sets = ["--set", [one, fixed].map(encodeSetCode).join(), "--set", encodeSetCode(two)];
  const args = ["results", "mail.txt", "form.xlsx", ...sets];
  const mark = (unaided: number) => ({ unaided, of: 2 });
  const [{ markbook, unmatched, problems }] = json([...args, "--register", "4b.txt"]);
  expect([unmatched, problems]).toEqual([["Z"], []]);
  expect(markbook).toEqual([
    { name: "Zoë Ray", sets: [mark(2), mark(1)] },
    { name: "Benjamin", sets: [mark(1), null] },
    { name: "@Cy�[2J", sets: [null, null] },
  ]);

  const { stdout } = run([...args, "--register", "4b.txt", "--csv", "marks.csv"]);
  expect(stdout).toMatch(/^Zoë Ray +2\/2 +1\/2\nBenjamin +1\/2\n/m);
  expect(stdout).toContain("2 Week 2: 2 not handed in.\nBenjamin, @Cy�[2J\n");
  expect(readFileSync(join(folder, "marks.csv"), "utf8")).toBe(
    `\ufeffName,Week 1 (out of 2),Week 2 (out of 2)\r\nZoë Ray,2,1\r\nBenjamin,1,\r\n"'@Cy�[2J",,\r\n`,
  );
  expect(json(args)[0].markbook).toHaveLength(3);
  expect(run([...args, "--register", "empty.txt"]).stderr).toMatch(/empty.txt: .*no names/);
});

test("a set takes a form and names to tap, and keeps its id @slow", () => {
  const { run, json } = sandbox({ "4b.txt": "Zoë Ray\nBo Li\n" });
  const share = ["share", "small.txt", "--set"];
  const form = "https://forms.example/f?entry.1=CODE";
  const set = readSetCode(json([...share, "--form", form, "--names", "4b.txt"])[0].code);
  expect(set).toMatchObject({ form, names: ["Bo", "Zoë"] });
  expect(setId(set)).toBe(setId(readSetCode(json(share)[0].code)));
  expect(run([...share, "--form", form.replace("s:", ":")]).stderr).toContain("https://");
});
