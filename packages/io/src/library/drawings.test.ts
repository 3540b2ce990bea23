import { sketchOf, type TanglePuzzle, traceAnswers, withPin, withTile } from "@wordtangle/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listFrom, shelf, storedVersion } from "../../test/library.ts";
import { gamesOfList, readSource, type SavedList, withReading, withRowsAdded } from "./index.ts";
import { arrange, withDrawing, withHiddenWord, withLayout, withWord } from "./internal.ts";

const made = async (list: SavedList) => (await gamesOfList(list)).list;
const RIVER = "word,clue\notter,Swimmer\nheron,Wader\nvole,Digger\nnewt,Crawler";

/** The list with a game's first answer pinned, and a Q in a new row. */
function drawnOn(list: SavedList, index = 0): SavedList {
  const puzzle = list.made!.games[index]!.puzzle as TanglePuzzle;
  const pin = { letters: [...puzzle.rounds[0]!.answer], path: traceAnswers(puzzle)[0]!.path! };
  const sketch = withTile(withPin(sketchOf(puzzle), pin), {
    column: 0,
    row: puzzle.grid.length,
    letter: "Q",
  });
  return withDrawing(list, index, arrange(puzzle, sketch, { seed: "by hand" })!);
}

const plain = await made(withLayout(await listFrom(RIVER), { seed: "1" }));
const drawn = drawnOn(plain);
const pinsIn = ({ made }: SavedList) =>
  made!.games.map(({ sketch }) => sketch?.pins.map(({ letters }) => letters.join("")));

type Change = (list: SavedList) => SavedList | Promise<SavedList>;
const option =
  (change: object): Change =>
  (list) =>
    withLayout(list, change);
const word =
  (text: string): Change =>
  (list) =>
    withWord(list, 1, text);
const answers =
  (answerColumn: number): Change =>
  async (list) =>
    withReading(
      list,
      await readSource(list.source!, { answerColumn, clueColumn: 3 - answerColumn }),
    );
const CHANGES: Record<string, [there: Change, back: Change]> = {
  "a Thread with no hidden word": [option({ kind: "thread" }), option({ kind: "tangle" })],
  "a Thread": [
    (list) => withHiddenWord(withLayout(list, { kind: "thread" }), "", "bank"),
    option({ kind: "tangle" }),
  ],
  Jumbles: [option({ kind: "jumble" }), option({ kind: "tangle" })],
  "a stray letter": [word("otterx"), word("otter")],
  "an emptied word": [word(""), word("otter")],
  "another difficulty": [option({ difficulty: "hard" }), option({ difficulty: "medium" })],
  "another size": [option({ size: { width: 9, height: 9 } }), option({ size: null })],
  "smaller games": [option({ perGame: 1 }), option({ perGame: 12 })],
  "swapped columns": [answers(2), answers(1)],
};

test.each(Object.keys(CHANGES))(
  "a drawn grid comes back whole from %s and a reload",
  async (name) => {
    const [there, back] = CHANGES[name]!;
    const { library, files } = shelf();
    const away = await library.open(await library.add(await made(await there(drawn)))).read();
    expect(storedVersion(files)).toBe(2);
    const home = await made(await back(away!));
    expect([home.made, home.drawings]).toEqual([drawn.made, undefined]);
  },
);

test("a drawn grid comes back from any changes, changed back in any order", async () => {
  const changes = fc.shuffledSubarray(Object.values(CHANGES).slice(0, -1), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, async (chosen) => {
      let list = drawn;
      for (const [there] of chosen) list = await there(list);
      for (const [, back] of chosen) list = await back(await made(list));
      expect((await made(list)).made).toEqual(drawn.made);
    }),
    { seed: 1, numRuns: 10 },
  );
}, 60_000);

test("a list whose games hold its drawings is stored as version 1", async () => {
  const { library, files } = shelf();
  await library.add(drawn);
  expect(storedVersion(files)).toBe(1);
});

test("pins and tiles outlast a new grid and a new word, and the next drawing replaces the last", async () => {
  const added = withRowsAdded(drawn, [{ text: "reed", clue: "Stem" }]);
  const next = await made(withLayout(added, { seed: "2" }));
  expect(next.made!.games[0]!.sketch).toMatchObject({ pins: [{}], tiles: [{ letter: "Q" }] });
  const puzzle = next.made!.games[0]!.puzzle as TanglePuzzle;
  const unpinned = withDrawing(next, 0, { puzzle, sketch: sketchOf(puzzle) });
  expect(unpinned.drawings).toBeUndefined();
  expect(pinsIn(await made(withLayout(unpinned, { seed: "1" })))).toEqual([[]]);
});

test("a drawing follows most of its words, and not one that another game has by chance", async () => {
  const newt = withRowsAdded(drawn, [{ text: "reed", clue: "Stem" }], 0);
  const moved = await made(
    withLayout(withRowsAdded(newt, [{ text: "rush", clue: "Stalk" }], 0), { perGame: 3 }),
  );
  expect(pinsIn(moved)).toEqual([undefined, []]);
  let other = drawn;
  for (const [at, text] of ["cat", "dog", "hen"].entries()) other = withWord(other, at + 2, text);
  expect(pinsIn(await made(other))).toEqual([undefined]);
});

test("a sketch that release 2 left on a Jumble returns to the WordTangle", async () => {
  const { games } = (await made(withLayout(plain, { kind: "jumble" }))).made!;
  const parked = games.with(0, { ...games[0]!, sketch: drawn.made!.games[0]!.sketch });
  const list = { ...plain, made: { games: parked, refused: {} } };
  expect(pinsIn(await made(withLayout(list, { kind: "tangle" })))).toEqual([["OTTER"]]);
});
