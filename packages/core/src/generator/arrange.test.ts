import { describe, expect, it } from "vitest";
import { InputError } from "../errors.ts";
import { letterAt } from "../grid/grid.ts";
import { SeededRandom } from "../random.ts";
import { type TanglePuzzle, traceAnswers } from "../tangle/tangle-puzzle.ts";
import { arrangeTangle } from "./arrange.ts";
import { generateTangles } from "./generate.ts";
import { findGridFlaws } from "./grid-flaws.ts";
import { checkSketch, type Sketch, sketchOf, withPin, withTile } from "./sketch.ts";

const WORDS = ["RIVER", "DELTA", "SOURCE", "BANK", "STREAM", "MOUTH", "FLOOD"];
const rudeWords = ["ZAP", "RAT", "DUO"];
const made = (seed: number, size?: { width: number; height: number }) =>
  generateTangles(
    WORDS.map((word) => ({ word, clue: `Clue to ${word}` })),
    { seed, size, rudeWords },
  ).puzzles[0]!;
/** Each pair of digits is a column and a row. */
const cells = (text: string) =>
  text.split(" ").map(([column, row]) => ({ column: Number(column), row: Number(row) }));
const pin = (word: string, path: string) => ({ letters: [...word], path: cells(path) });
const tile = (letter: string, place: string) => ({ ...cells(place)[0]!, letter });
const arranged = (puzzle: TanglePuzzle, sketch: Sketch, seed = 1) =>
  arrangeTangle(puzzle, sketch, { seed, rudeWords })!;
const ROOMY = { width: 8, height: 8 };

describe("a sketch", () => {
  const start = withTile(
    withPin(sketchOf(made(1, ROOMY)), pin("BANK", "00 10 20 30")),
    tile("X", "11"),
  );

  it("lets the newest choice win, and keeps what agrees with it", () => {
    expect(withPin(start, pin("DELTA", "13 12 11 21 20"))).toMatchObject({
      pins: [{ letters: [..."DELTA"] }],
      tiles: [],
    });
    expect(withPin(start, pin("DELTA", "03 02 01 11 10")).pins).toHaveLength(2);
    expect(withPin(start, pin("BANK", "04 14 24 34")).pins).toEqual([pin("BANK", "04 14 24 34")]);
    expect(withTile(start, tile("Q", "10")).pins).toEqual([]);
    expect(withTile(start, tile("X", "11")).tiles).toEqual([tile("X", "11")]);
  });

  it.each<[string, Partial<Sketch>]>([
    ["a gap", { pins: [pin("BANK", "00 10 30 40")] }],
    ["a tile used twice", { pins: [pin("ANA", "00 10 00")] }],
    ["a short path", { pins: [pin("BANK", "00 10")] }],
    ["letters that disagree", { tiles: [tile("Q", "00")] }],
    ["a comma", { tiles: [tile(",", "55")] }],
    ["a tile off any grid", { tiles: [{ column: -1, row: 0, letter: "A" }] }],
    ["no width", { width: 0 }],
    ["no pins", { pins: undefined }],
  ])("is refused with %s", (_, change) => {
    expect(checkSketch(start)).toBe(true);
    expect(() => arranged(made(1, ROOMY), { ...start, ...change })).toThrow(InputError);
  });
});

describe("arrangeTangle", () => {
  it("changes nothing for an empty sketch, and only the tile for a harmless letter", () => {
    const puzzle = made(2, ROOMY);
    expect(arrangeTangle(puzzle, sketchOf(puzzle), { seed: 9 })!.puzzle).toEqual(puzzle);
    const used = traceAnswers(puzzle).flatMap(({ path }) =>
      path!.map(({ column, row }) => row * 8 + column),
    );
    const free = puzzle.grid.flat().findIndex((_, at) => !used.includes(at));
    const chosen = { column: free % 8, row: Math.floor(free / 8), letter: "Q" };
    const after = arranged(puzzle, withTile(sketchOf(puzzle), chosen)).puzzle;
    expect(after.grid.flat()).toEqual(puzzle.grid.flat().with(free, "Q"));
  });

  it("keeps every pin and tile through a run of edits, with one path for each other word @slow", () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = new SeededRandom(seed);
      let state = { puzzle: made(seed), sketch: sketchOf(made(seed)) };
      for (let step = 0; step < 4; step++) {
        const [word, row] = [
          WORDS[random.getRandomInteger(WORDS.length)]!,
          random.getRandomInteger(4),
        ];
        const path = [...word]
          .map((_, at) => (at < 4 ? `${at}${row}` : `3${row + at - 3}`))
          .join(" ");
        const sketch = withTile(withPin(state.sketch, pin(word, path)), tile("Q", `${step}4`));
        state = arranged(state.puzzle, sketch, seed);
        const { grid } = state.puzzle;
        expect(state.sketch).toEqual({ ...sketch, width: grid[0]!.length, height: grid.length });
        for (const each of sketch.tiles) expect(letterAt(grid, each)).toBe("Q");
        for (const [at, search] of traceAnswers(state.puzzle, 2).entries()) {
          const pinned = sketch.pins.find(({ letters }) => letters.join("") === WORDS[at]);
          expect(search.count).toBe(1);
          if (pinned) expect(search.path).toEqual(pinned.path);
        }
        expect(findGridFlaws(state.puzzle, rudeWords)).toEqual([]);
      }
    }
  });

  it("grows a grid that is too small, and forgets the pin of a word that has gone", () => {
    const { sketch } = arranged(made(3), {
      width: 2,
      height: 2,
      pins: [pin("GONE", "00 10 11 01")],
      tiles: [tile("Q", "20")],
    });
    expect(sketch.pins).toEqual([]);
    expect(sketch.width * sketch.height).toBeGreaterThan(20);
  });

  it("gives null when no size near the sketch's has room", () => {
    const rounds = [{ answer: "ABCDEFGHIJ".repeat(5), hint: "", column: 0, row: 0 }];
    expect(
      arranged({ ...made(1), rounds }, { width: 1, height: 1, pins: [], tiles: [] }),
    ).toBeNull();
  });
});

describe("findGridFlaws", () => {
  const puzzle = made(4, ROOMY);
  const flawsWith = (...tiles: ReturnType<typeof tile>[]) => {
    const sketch = tiles.reduce(withTile, withPin(sketchOf(puzzle), pin("BANK", "00 10 20 30")));
    return findGridFlaws(arranged(puzzle, sketch).puzzle, rudeWords);
  };

  it("flags what the author's own tiles cause, and nothing else", () => {
    expect(flawsWith()).toEqual([]);
    expect(flawsWith(tile("K", "21"))).toEqual([
      { flaw: "second-path", round: 3, cells: cells("21 30") },
    ]);
    expect(flawsWith(tile("Z", "77"), tile("Á", "67"), tile("P", "57"))).toEqual([
      { flaw: "rude-line", cells: cells("77 67 57") },
    ]);
    expect(flawsWith(tile("Z", "77"), tile("A", "67"), tile("P", "66"))).toContainEqual({
      flaw: "rude-tile",
      cells: cells("77"),
    });
  });

  it("passes over an answer that has no path, which arranging then mends", () => {
    const broken = {
      ...puzzle,
      rounds: [...puzzle.rounds, { answer: "WHY", hint: "", column: 0, row: 0 }],
    };
    expect(findGridFlaws(broken)).toEqual([]);
    expect(traceAnswers(arranged(broken, sketchOf(broken)).puzzle).at(-1)!.count).toBe(1);
  });
});
