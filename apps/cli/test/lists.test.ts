import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseGameFile } from "@wordtangle/io";
import { expect, test } from "vitest";
import { sandbox } from "./run.ts";

const FIXTURES = fileURLToPath(new URL("../../../packages/io/test/fixtures/", import.meta.url));
const CASES = JSON.parse(readFileSync(join(FIXTURES, "list-cases/expected.json"), "utf8"));

/** Runs `make`, and gives its report with the games that it wrote. */
function make(list: string, flags: string[] = [], files = {}) {
  const { json, folder } = sandbox(files);
  const [report] = json(["make", list, "-o", "game.txt", "--seed", "1", ...flags]);
  const games = report.files.map((file) => parseGameFile(readFileSync(join(folder, file))).puzzle);
  return { ...report, games, rounds: games.flatMap((game) => game.rounds) };
}

// A case may allow a warning in place of the right result. Only a guessed encoding is let off.
test.each(CASES)("$file $flags @slow", (list) => {
  const { file, flags, clues, games, lengths, title, ...wanted } = list;
  const made = make(join(FIXTURES, "list-cases", file), flags);
  if (wanted.orSays === "encoding") {
    expect(made.warnings[0].message).toContain("--encoding");
    return;
  }
  const byAnswer = (field: string) =>
    Object.fromEntries(made.rounds.map((round) => [round.answer, round[field]]));
  expect(made.rounds.length).toBeGreaterThan(0);
  expect(byAnswer("hint")).toMatchObject(clues ?? {});
  expect(byAnswer("lengths")).toMatchObject(lengths ?? {});
  if (title) expect(made.games[0].title).toBe(title);
  if (games) {
    const answers = made.games.map(({ rounds }) => rounds.map(({ answer }) => answer).sort());
    expect(answers).toEqual(games.map((game) => game.toSorted()));
  }
  if (wanted.noClueHas)
    expect(Object.values(byAnswer("hint")).join()).not.toContain(wanted.noClueHas);
  expect(made.warnings.map(({ line }) => line)).toEqual(
    expect.arrayContaining(wanted.warnsOn ?? []),
  );
});

test("groups are mentioned, and become titled games when asked for @slow", () => {
  const workbook = join(FIXTURES, "office/workbook.xlsx");
  const { stderr, stdout } = sandbox().run(["make", workbook, "-o", "all.txt", "--per-game", "20"]);
  expect(stderr).toContain('The list has 4 groups, such as "Typed". For a game of each: --groups');
  expect(stdout).toContain("Wrote all.txt: 12 words");
  const titles = (...flags: string[]) => make(workbook, flags).games.map(({ title }) => title);
  expect(titles("--groups")).toEqual(["Week 1", "Week 2", "Facts", "Typed"]);
  expect(titles("--sheet", "Animals", "--group-column", "Test on", "--title", "7B")).toEqual([
    "7B: Test on 2027-01-08",
    "7B: Test on 2027-01-15",
  ]);
});

test("warnings reach the JSON, and a word comes once in a game", () => {
  const list = "año,year\nsofa1,seat\nfrost,\ndog,dogs bark\nbank,shore\nbank,vault";
  const { warnings, skipped } = make("a.csv", ["--fold-accents"], { "a.csv": list });
  expect(warnings.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "1 enye-folded",
    "2 answer-shortened",
    "3 clue-empty",
    "3 clue-suggested",
    "4 clue-gives-answer",
  ]);
  expect(skipped).toMatchObject([{ line: 6, text: "BANK" }]);
});

test("a doubt names its flag, and guesses can be overridden @slow", () => {
  const files = { "a.txt": new Uint8Array([0xe4, 0xee, 0xec]), "b.txt": "Paris\n\nrome\noslo" };
  expect(make("a.txt", [], files).warnings[0].message).toContain("--encoding");
  const close = { "c.csv": "Word,Hint,Meaning\ncat,purrs,a pet\nowl,hoots,a bird" };
  expect(make("c.csv", [], close).warnings).toMatchObject([
    { code: "columns-unsure", message: expect.stringContaining("--clue-column") },
  ]);
  expect(make("b.txt", ["--no-title-line"], files).placed).toHaveLength(3);
});
