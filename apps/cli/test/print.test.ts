import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newSpell } from "@wordtangle/core";
import { GameFileReader } from "@wordtangle/io/node";
import { makeWorksheets } from "@wordtangle/io/worksheet";
import { expect, test } from "vitest";
import { SMALL, sandbox } from "./run.ts";

test("print passes on every option of a sheet @slow", async () => {
  const { json, folder } = sandbox();
  const flags =
    "--versions 2 --word-bank --lower-case --as scramble --locale ar --base-url https://example.org/";
  expect(json(["print", "small.txt", "-o", "a.pdf", ...flags.split(" ")])).toEqual([
    { file: "a.pdf", games: 1, versions: 2 },
  ]);
  const expected = await makeWorksheets(
    [new GameFileReader(join(folder, "small.txt")).getPuzzle()],
    {
      ...{ versions: 2, wordBank: true, lowerCase: true, as: "scramble" },
      ...{ locale: "ar", baseUrl: "https://example.org/" },
    },
  );
  expect(readFileSync(join(folder, "a.pdf")).equals(expected)).toBe(true);
});

test("print writes a grid and its key as SVG, and nothing if either is in the way", () => {
  const { run, folder } = sandbox({ "b-key.svg": "mine", "other.txt": SMALL });
  const { status, stderr } = run(["print", "small.txt", "-o", "a.svg", "--locale", "cy"]);
  expect([status, stderr.match(/no wording/g)?.length]).toEqual([0, 1]);
  const [grid, key] = ["a.svg", "a-key.svg"].map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  expect([grid, key].map((svg) => /^<svg /.test(svg!) && svg!.includes("TEN"))).toEqual([
    false,
    true,
  ]);

  expect(run(["print", "small.txt", "-o", "b.svg"]).stderr).toContain("b-key.svg");
  expect(
    run(["print", "small.txt", "-o", "b.svg", "--no-key", "--versions", "3"]).stderr,
  ).toContain("--versions is for worksheets");
  expect(existsSync(join(folder, "b.svg"))).toBe(false);
  expect(run(["print", "small.txt", "other.txt", "-o", "c.svg", "--no-key"]).stdout).toBe(
    "Wrote c-1.svg: the grid.\nWrote c-2.svg: the grid.\n",
  );
});

test("print makes the spelling sheets from a list or from games @slow", async () => {
  const list =
    "week,clue,word\nOne,a gas,CO2\nOne,do not,don't\nTwo,pinned on,badge\nTwo,stings,bee\n";
  const { run, folder } = sandbox({ "list.csv": list });
  const flags = "--as test --groups --answer-column word --title Spring --dictation".split(" ");
  expect(run(["print", "list.csv", "-o", "a.pdf", ...flags]).stdout).toBe(
    "Wrote a.pdf: 2 worksheets, with the key.\n",
  );
  const weeks = [
    newSpell(
      [
        { text: "CO2", clue: "a gas" },
        { text: "don't", clue: "do not" },
      ],
      { title: "Spring: One" },
    ),
    newSpell(
      [
        { text: "badge", clue: "pinned on" },
        { text: "bee", clue: "stings" },
      ],
      { title: "Spring: Two" },
    ),
  ];
  const expected = await makeWorksheets(weeks, { dictation: true });
  expect(readFileSync(join(folder, "a.pdf")).equals(expected)).toBe(true);

  const games = ["print", "small.txt", "small.txt", "--as", "look-cover", "-o"];
  expect(run([...games, "b.pdf"]).stdout).toBe("Wrote b.pdf: 1 worksheet.\n");
  expect(run([...games, "b.svg"]).stderr).toContain("write a PDF");
  expect(run([...games, "c.pdf", "--dictation"]).stderr).toContain("needs --as test");
});
