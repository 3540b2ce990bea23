import { KINDS, type TanglePuzzle } from "@wordtangle/core";
import { encodeShareCode, gridWord, writePuzzleFile } from "@wordtangle/io";
import { listOfWords, type SavedList } from "@wordtangle/io/library";
import fc from "fast-check";
import { expect, it } from "vitest";
import { batchOf, showingOf, weeksOf } from "./batch.ts";
import { partsOf } from "./game-parts.ts";
import { History } from "./history.ts";
import { withClue, withGroupTitle, withHiddenWord, withLayout, withWord } from "./list-edits.ts";
import { obstacleIn, puzzlesOf } from "./list-games.ts";
import { makeFromRows } from "./make-from-rows.ts";
import { openSource, readPastedRows } from "./open-source.ts";
import { spellingOf } from "./row-reading.ts";

async function made(list: SavedList): Promise<SavedList> {
  const result = await makeFromRows({ ...list, spelling: spellingOf(list) });
  return { ...list, made: result.made, stale: false };
}

function listOf(entries: readonly (readonly [string, string])[], layout = {}) {
  const words = entries.map(([text, clue]) => ({ text, clue }));
  return made(withLayout(listOfWords("", words), { seed: "1", perGame: 3, ...layout }));
}

const pasted = (content: string) => openSource({ name: "Your list", content });
const obstacle = (list: SavedList) => obstacleIn(list, puzzlesOf(list));
const hints = (list: SavedList) => (puzzlesOf(list)[0] as TanglePuzzle).rounds.map((r) => r.hint);
const titles = (list: SavedList) => puzzlesOf(list).map((each) => partsOf(each).title(each));

it("puts every row that is not blank in one game, or gives a reason", async () => {
  const text = fc.constantFrom("cat", "Cat", "sea horse", "año", "x", "H2O", "", "level", "eve");
  const entries = fc.array(fc.tuple(text, fc.constantFrom("One", " One ", "Two")), {
    maxLength: 9,
  });
  await fc.assert(
    fc.asyncProperty(entries, fc.constantFrom("tangle", "jumble"), async (entries, kind) => {
      const { rows, made } = await listOf(entries, { kind });
      const placed = made!.games.flatMap(({ rowIds }) => rowIds);
      const accounted = [...placed, ...Object.keys(made!.refused).map(Number)].sort();
      expect(accounted).toEqual(rows.map(({ id }) => id));
      const answers = made!.games.flatMap(({ puzzle }) => partsOf(puzzle).words(puzzle));
      expect(answers.map(({ text }) => gridWord(text))).toEqual(
        placed.map((id) => gridWord(rows[id - 1]!.text)),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
}, 60_000);

it("refuses a title or a clue that is edited past 1,000 characters", async () => {
  const list = await listOf([["bat", "It flies"]]);
  expect(obstacle(withClue({ ...list, title: "🦇".repeat(1000) }, 1, "x".repeat(1000)))).toBe(
    undefined,
  );
  expect(obstacle({ ...list, title: "🦇".repeat(1001) })).toMatchObject({
    why: { values: { caption: "title", characters: 1001 } },
  });
  expect(obstacle(withClue(list, 1, "x".repeat(1001)))).toMatchObject({
    at: 0,
    why: { values: { caption: "clue", characters: 1001 } },
  });
  expect(obstacle(await listOf([["bat", "x".repeat(1001)]]))).toBe(undefined);
});

it("changes only the edited row's round when a word comes twice", async () => {
  const twice = await listOf(
    [
      ["bat", "It flies"],
      ["bat", "It hits"],
    ],
    { perGame: 1 },
  );
  const list = withClue(twice, 2, "Willow");
  expect(list.stale).toBe(false);
  expect(puzzlesOf(list)).toMatchObject([
    { rounds: [{ hint: "It flies" }] },
    { rounds: [{ hint: "Willow" }] },
  ]);
});

it("needs making again after a new word, an emptied clue, or a clue that ends a repeat", async () => {
  const list = await listOf([
    ["bat", "It flies"],
    ["Bat", "It flies"],
    ["owl", "It hoots"],
  ]);
  expect(list.made!.refused).toMatchObject({
    2: { message: "The word and its clue repeat word 1." },
  });
  expect(withWord(list, 3, "hawk").stale).toBe(true);
  expect(withClue(list, 3, " ").stale).toBe(true);
  expect(withClue(list, 1, "It hits").stale).toBe(true);
  expect(withClue(list, 3, "Wise").stale).toBe(false);
  expect(hints(withClue(withWord(list, 3, "hawk"), 3, "It dives"))).toEqual([
    "It flies",
    "It hoots",
  ]);
});

it("gives each week titled games, which can be handed out by the week or mixed", async () => {
  const weeks = "Week 1\ncat - Pet\ndog - Barker\ncow - Mooer\n\nWeek 2\nred - Hot\nblue - Cold";
  const list = await made(withLayout(await pasted(weeks), { perGame: 2 }));
  expect(titles(list)).toEqual(["Week 1 (1 of 2)", "Week 1 (2 of 2)", "Week 2"]);
  expect(weeksOf(list)).toEqual(["Week 1", "Week 2"]);
  expect([null, "Week 1", "Week 2"].map((week) => showingOf(list, week, 1))).toMatchObject([
    { places: [0, 1, 2], index: 1 },
    { places: [0, 1], index: 1 },
    { places: [2], index: 2 },
  ]);
  const { title, puzzles } = batchOf(list, puzzlesOf(list), showingOf(list, "Week 1", 1), false);
  expect([title, puzzles.length]).toEqual(["Week 1", 2]);
  expect(titles(await made(withGroupTitle(list, "Week 2", "Colours")))[2]).toBe("Colours");
  expect(titles(await made(withLayout(list, { byGroup: false, perGame: 12 })))).toEqual([
    undefined,
  ]);

  const threads = withLayout(list, { kind: "thread" });
  expect((await made(threads)).made).toEqual({ games: [], refused: {} });
  const first = withHiddenWord(threads, "Week 1", "farm");
  expect((await made(first)).made).toMatchObject({
    games: [{ puzzle: { thread: "FARM" }, rowIds: [1, 2, 3] }],
    refused: { 4: { code: "create.no-hidden-word" } },
  });
  const both = await made(withHiddenWord(first, "Week 2", "paint"));
  expect(both.made!.refused[5]!.message).toBe("A Thread needs 3 to 12 clued words, not 2.");
});

it.each(KINDS)(
  "opens a %s from its link as it was, and hands out no emptied clue",
  async (kind) => {
    const words = [
      ["sea horse", "Upright fish"],
      ["crab", "It pinches"],
      ["seal", "It barks"],
    ] as const;
    const [puzzle] = puzzlesOf(
      await listOf(words, { kind, threads: [{ group: "", word: "ocean" }] }),
    );
    const list = await pasted(`https://example.org/#/p/${encodeShareCode(puzzle!)}\n`);
    expect(puzzlesOf(list).map(encodeShareCode)).toEqual([encodeShareCode(puzzle!)]);
    expect(list.rows[0]!.text.toLowerCase()).toBe("sea horse");
    expect(obstacle(withClue(list, 1, " "))).toEqual({ at: 0, why: "empty-clue" });
    if (puzzle!.kind !== "tangle" && puzzle!.kind !== "thread") return;
    expect(puzzlesOf(await pasted(writePuzzleFile(puzzle!)))).toEqual([puzzle]);
  },
);

it("makes no word of a link or a backup", async () => {
  await expect(pasted(" https://quizlet.com/123/animals ")).rejects.toThrow("That is a link");
  await expect(pasted('{"format":"wordtangle-library"}')).rejects.toThrow("That is a backup");
  const { made } = await listOf([["http://example.org/words", "A site"]]);
  expect(made).toMatchObject({ games: [], refused: { 1: { code: "create.word-is-link" } } });
});

it.each([
  ["cat\tA pet\r\ndog\tIt barks\r\n", ["cat/A pet", "dog/It barks"]],
  ["cat\ndog", ["cat/", "dog/"]],
  ["dog\tperro\ncat\tgato", ["dog/perro", "cat/gato"]],
  ["cat - A pet\nH2O - Water", ["cat/A pet", "H2O/Water"]],
])("reads %j, pasted into the table, as rows", async (content, expected) => {
  const rows = await readPastedRows({ name: "Your list", content });
  expect(rows.map(({ text, clue }) => `${text}/${clue}`)).toEqual(expected);
});

it("undoes and redoes named steps, and takes a run of typing as one", () => {
  const history = new History<string>();
  history.add("a", { what: "Typed" });
  history.add("ab", { what: "Typed" });
  history.add("abc", { what: "Removed", loud: true });
  history.add("bc", { what: "Removed", loud: true });
  expect(history.undo("c")).toBe("bc");
  expect(history.steps.get().offered).toBe(true);
  expect(history.undo("bc", 2)).toBe("a");
  expect([history.redo("a"), history.redo("abc")]).toEqual(["abc", "bc"]);
  history.add("bc", { what: "Typed" });
  expect(history.redo("bcd")).toBe("bcd");
});
