import { requireChoice } from "../checks.ts";
import { DIFFICULTIES } from "../difficulty.ts";
import { requireArgument, requireInteger } from "../errors.ts";
import { letterAt } from "../grid/grid.ts";
import { LIMITS } from "../limits.ts";
import { SeededRandom } from "../random.ts";
import { answerLetters, requireTangle, type TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import { Alphabet } from "./alphabet.ts";
import type { Size, Tiles } from "./board.ts";
import { addFiller } from "./filler.ts";
import { acrossFor, PATHS } from "./forward.ts";
import type { GenerateOptions } from "./generate.ts";
import { layoutOf } from "./grid-flaws.ts";
import { type Job, negotiate } from "./negotiate.ts";
import { budgetFor } from "./pack.ts";
import { STYLES } from "./prices.ts";
import { RudeWords } from "./rude-words.ts";
import { checkSketch, decidedTiles, type Sketch } from "./sketch.ts";

/** How to place what a sketch leaves open. */
export type ArrangeOptions = Pick<GenerateOptions, "seed" | "difficulty" | "paths" | "rudeWords">;

/** An author is waiting, so a search that keeps failing is given up after so many sizes. */
const MOST_SIZES = 12;

/**
 * Lays a puzzle's answers and filler round an author's sketch, moving as little as it can. The grid
 * has the sketch's size, and grows to the right and downwards if that leaves no room.
 *
 * What is placed here has the guarantees of `generateTangles`. What the author decided stays, even
 * if it makes a second path or a rude word: see `findGridFlaws`. The sketch that comes back has the
 * grid's size, and no pin of a word that the puzzle lacks. The result is `null` if no room is found.
 */
export function arrangeTangle(
  puzzle: TanglePuzzle,
  sketch: Sketch,
  options: ArrangeOptions,
): { puzzle: TanglePuzzle; sketch: Sketch } | null {
  requireTangle(puzzle);
  requireArgument(checkSketch(sketch), "sketch", "a Sketch whose paths are legal and agree");
  requireArgument(options, "options", "{ seed: string | number }");
  const { seed, difficulty = "medium", paths = "any", rudeWords = [] } = options;
  requireChoice("paths", paths, PATHS);
  requireChoice("difficulty", difficulty, DIFFICULTIES);
  requireInteger("words-per-game", puzzle.rounds.length, 1, LIMITS.generatedWords);
  const answers = puzzle.rounds.map(({ answer }) => answer);
  const words = answers.map((answer) => answerLetters(answer, puzzle.grid));
  const pins = answers.map((answer) => sketch.pins.find((pin) => pin.letters.join("") === answer));
  const kept = { ...sketch, pins: sketch.pins.filter((pin) => pins.includes(pin)) };
  // A chosen tile takes part as a pinned word of one letter.
  const job: Job = {
    words: [
      ...words.map((word, at) => pins[at]?.letters ?? word),
      ...sketch.tiles.map(({ letter }) => [letter]),
    ],
    pins: [...pins.map((pin) => pin?.path), ...sketch.tiles.map((tile) => [tile])],
    ...(paths === "forward" && { across: acrossFor(words) }),
    style: STYLES[difficulty],
    rude: RudeWords.of(rudeWords),
    random: new SeededRandom(seed),
  };
  const earlier = layoutOf(puzzle);
  for (const size of sizesFor(kept)) {
    const { layout } = negotiate(job, size, budgetFor(job, size, "normal"), earlier);
    if (!layout) continue;
    const { board, placements } = layout;
    const shown: Tiles = [];
    for (const cell of board.cells) shown[cell] = letterAt(puzzle.grid, board.placeOf(cell)) ?? "";
    const grid = board.rowsOf(addFiller(layout, new Alphabet(answers), job, shown));
    const rounds = puzzle.rounds.map((round, at) => ({
      ...round,
      ...board.placeOf(placements[at]!.path[0]!),
    }));
    return { puzzle: { ...puzzle, grid, rounds }, sketch: { ...kept, ...size } };
  }
  return null;
}

/** The least size that holds a sketch, and then ever larger ones, as square as they can be. */
function* sizesFor(sketch: Sketch): Generator<Size> {
  let { width, height } = sketch;
  for (const { column, row } of decidedTiles(sketch)) {
    width = Math.max(width, column + 1);
    height = Math.max(height, row + 1);
  }
  for (let tried = 0; tried < MOST_SIZES && Math.max(width, height) <= LIMITS.gridSide; tried++) {
    yield { width, height };
    if (width < height) width++;
    else height++;
  }
}
