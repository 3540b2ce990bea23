import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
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
