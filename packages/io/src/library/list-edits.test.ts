import { DAILY_KINDS, type TanglePuzzle } from "@wordtangle/core";
import { cluedWordsOf, titleOf } from "@wordtangle/core/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { encodeShareCode, gridWord, writePuzzleFile } from "../index.ts";
import { titleWarnings } from "../make/internal.ts";
import {
  gamesOfList,
  listOfWords,
  readSource,
  type SavedList,
  withReading,
  withRowsAdded,
} from "./index.ts";
import {
  hasGroup,
  isSuggested,
  makeFromRows,
  obstacleIn,
  openSource,
  puzzlesOf,
  readPastedRows,
  withClue,
  withGroupTitle,
  withHiddenWord,
  withLayout,
  withPastedRows,
  withSuggestionsAccepted,
  withWord,
} from "./internal.ts";

const made = async (list: SavedList) => ({ ...list, ...(await makeFromRows(list)) });

function listOf(entries: readonly (readonly [string, string])[], layout = {}) {
  const words = entries.map(([text, clue]) => ({ text, clue }));
  return made(withLayout(listOfWords("", words), { seed: "1", perGame: 3, ...layout }));
}

const pasted = (content: string) => openSource({ name: "Your list", content });
const obstacle = (list: SavedList) => obstacleIn(list, puzzlesOf(list));
const hints = (list: SavedList) => (puzzlesOf(list)[0] as TanglePuzzle).rounds.map((r) => r.hint);
const titles = (list: SavedList) => puzzlesOf(list).map(titleOf);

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
      const answers = made!.games.flatMap(({ puzzle }) => cluedWordsOf(puzzle));
      expect(answers.map(({ letters }) => letters.join(""))).toEqual(
        placed.map((id) => gridWord(rows[id - 1]!.text)),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
}, 60_000);

it("accepts the wanted suggestions as the author's own clues, and changes no game", async () => {
  const list = await listOf([
    ["cat", ""],
    ["dog", "Barks"],
    ["hen", ""],
  ]);
  const accepted = withSuggestionsAccepted(list, ({ text }) => text !== "hen");
  expect(accepted.rows.map(({ clue }) => clue)).toEqual([hints(list)[0], "Barks", ""]);
  expect([accepted.stale, puzzlesOf(accepted)]).toEqual([false, puzzlesOf(list)]);
});

it("gives a program a list's games, and makes them only when they are out of date", async () => {
  const { puzzles, list } = await gamesOfList(
    listOfWords("Pets", [{ text: "cat", clue: "Purrs" }]),
  );
  expect(puzzles).toMatchObject([{ title: "Pets", rounds: [{ answer: "CAT", hint: "Purrs" }] }]);
  const again = await gamesOfList(withClue(list, 1, "Mews"));
  expect(again.list.made).toBe(list.made);
  expect(again.puzzles).toMatchObject([{ rounds: [{ hint: "Mews" }] }]);
  await expect(gamesOfList({ ...list, title: "x".repeat(1001) })).rejects.toThrow("title");
  const unclued = withClue({ ...list, keepsGrid: true }, 1, "");
  await expect(gamesOfList(unclued)).rejects.toThrow("cat has no clue");
});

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

it("gives each week titled games, or mixes them", async () => {
  const weeks = "Week 1\ncat - Pet\ndog - Barker\ncow - Mooer\n\nWeek 2\nred - Hot\nblue - Cold";
  const list = await made(withLayout(await pasted(weeks), { perGame: 2 }));
  expect(titles(list)).toEqual(["Week 1 (1 of 2)", "Week 1 (2 of 2)", "Week 2"]);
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

it.each(DAILY_KINDS)(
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

it("keeps a row's suggestion once another sense is picked, until its word changes", async () => {
  const picked = withClue(await made(await pasted("cross\nrain")), 1, "Angry");
  const remade = await made(withReading(picked, await readSource(picked.source!)));
  expect([hints(remade)[0], isSuggested(remade.rows[0]!)]).toEqual(["Angry", false]);
  expect(remade.rows[0]!.suggestion).toBe(picked.rows[0]!.suggestion ?? "none");
  expect((await made(withWord(remade, 1, "irate"))).rows[0]!.suggestion).toBeUndefined();
});

it("puts pasted rows in the week of the blank row that they replace", async () => {
  const list = await pasted("Week 1\ncat - Pet\ndog - Pal\nWeek 2\nred - Hot\ntan - Brown");
  const blank = withRowsAdded(list, [{ text: "", clue: "", group: "Week 1" }], 2);
  const { rows } = withPastedRows(blank, 5, [{ text: "hen", clue: "" }]);
  expect([rows.length, rows[2]]).toMatchObject([5, { text: "hen", group: "Week 1" }]);
  expect(["Week 2", "Week 3"].map((title) => hasGroup(list, title))).toEqual([true, false]);
});

it.each([
  ["Under the ocean", "", "Under the ocean"],
  ["Oceans", "", "Oceans"],
  ["Week 1", "Ocean life", "Ocean life"],
  ["Week 1", "Autumn", undefined],
])("warns if %j, in the set %j, gives away its hidden word", async (title, setTitle, telling) => {
  const words = [
    ["crab", "Pincher"],
    ["seal", "Barker"],
    ["whale", "Blower"],
  ] as const;
  const list = await listOf(words, { kind: "thread", threads: [{ group: "", word: "ocean" }] });
  expect(
    titleWarnings(puzzlesOf({ ...list, title }), setTitle).map(({ values }) => values),
  ).toEqual(telling ? [{ title: telling, word: "OCEAN" }] : []);
});
