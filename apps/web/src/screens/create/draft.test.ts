import { gridWord } from "@wordtangle/io";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  type Draft,
  emptyDraft,
  pastLimit,
  puzzlesOf,
  withClue,
  withTitle,
  withWord,
} from "./draft.ts";
import { makeFromRows } from "./make-from-rows.ts";

async function draftOf(entries: readonly (readonly [string, string])[]): Promise<Draft> {
  const rows = entries.map(([text, clue], at) => ({ id: 10 + at, text, clue }));
  const blank = emptyDraft();
  const draft = { ...blank, rows, layout: { ...blank.layout, seed: "1", perGame: 3 } };
  return { ...draft, made: (await makeFromRows(draft)).made };
}

it("puts every row that is not blank in one round, or gives a reason", async () => {
  const text = fc.constantFrom("cat", "Cat", "sea horse", "año", "x", "H2O", "", "level", "eve");
  const entries = fc.array(fc.tuple(text, fc.constantFrom("One", " One ", "Two")), {
    maxLength: 9,
  });
  await fc.assert(
    fc.asyncProperty(entries, async (entries) => {
      const { rows, made } = await draftOf(entries);
      const placed = made!.games.flatMap(({ rowIds }) => rowIds);
      const accounted = [...placed, ...Object.keys(made!.refused).map(Number)].sort();
      expect(accounted).toEqual(rows.map(({ id }) => id));
      const answers = made!.games.flatMap(({ puzzle }) =>
        puzzle.rounds.map(({ answer }) => answer),
      );
      expect(answers).toEqual(placed.map((id) => gridWord(rows[id - 10]!.text)));
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("refuses a title or a clue that is edited past 1,000 characters", async () => {
  const draft = await draftOf([["bat", "It flies"]]);
  expect(pastLimit(withClue(withTitle(draft, "🦇".repeat(1000)), 10, "x".repeat(1000)))).toBe(
    undefined,
  );
  expect(pastLimit(withTitle(draft, "🦇".repeat(1001)))).toMatch(/^The title has 1001/);
  expect(pastLimit(withClue(draft, 10, "x".repeat(1001)))).toMatch(/^Clue 1 has 1001/);
  expect(pastLimit(await draftOf([["bat", "x".repeat(1001)]]))).toBe(undefined);
});

it("changes only the edited row's round when a word comes twice", async () => {
  const draft = withClue(
    await draftOf([
      ["bat", "It flies"],
      ["bat", "It hits"],
    ]),
    11,
    "Willow",
  );
  expect(draft.stale).toBe(false);
  expect(puzzlesOf(draft)[0]!.rounds.map(({ hint }) => hint)).toEqual(["It flies", "Willow"]);
});

it("needs making again after a new word, an emptied clue, or a clue that ends a repeat", async () => {
  const draft = await draftOf([
    ["bat", "It flies"],
    ["Bat", "It flies"],
    ["owl", "It hoots"],
  ]);
  expect(draft.made!.refused).toEqual({ 11: "The word and its clue repeat word 1." });
  expect(withWord(draft, 12, "hawk").stale).toBe(true);
  expect(withClue(draft, 12, " ").stale).toBe(true);
  expect(withClue(draft, 10, "It hits").stale).toBe(true);
  expect(withClue(draft, 12, "Wise").stale).toBe(false);
  expect(withTitle(draft, "Night").stale).toBe(false);
});
