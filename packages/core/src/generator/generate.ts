import { checkCaption, checkLanguage, requireChoice, throwIf } from "../checks.ts";
import { DIFFICULTIES, type Difficulty } from "../difficulty.ts";
import { refuse, requireArgument, requireInteger } from "../errors.ts";
import { splitLetters } from "../letters/letters.ts";
import { LIMITS } from "../limits.ts";
import { SeededRandom } from "../random.ts";
import { type TanglePuzzle, UNLIMITED } from "../tangle/tangle-puzzle.ts";
import { Alphabet } from "./alphabet.ts";
import type { Size } from "./board.ts";
import {
  type Entry,
  type SkippedEntry,
  splitIntoGames,
  vetEntries,
  withoutRepeats,
} from "./entries.ts";
import { addFiller } from "./filler.ts";
import { acrossFor, PATHS } from "./forward.ts";
import type { Job } from "./negotiate.ts";
import { findSizeThatFits, packInto, packTightly } from "./pack.ts";
import { STYLES } from "./prices.ts";
import { RudeWords } from "./rude-words.ts";
import { numberedTitle } from "./titles.ts";

/** How to turn a word list into puzzles. */
export interface GenerateOptions {
  /** The same list, options and seed give the same puzzles on every platform, within a release. */
  readonly seed: string | number;
  /** Harder games have more bends and more false leads. The default is medium. */
  readonly difficulty?: Difficulty;
  /** High effort searches longer for a smaller grid. The default is normal. */
  readonly effort?: "normal" | "high";
  /**
   * Forward paths run only with the reading direction or down, as young readers need. A grid has
   * the direction of most of its answers. The default is any.
   */
  readonly paths?: "any" | "forward";
  /** The exact size of every grid. Without it, each is as small as the search can make it. */
  readonly size?: { readonly width: number; readonly height: number };
  /** Numbered, as in "Rivers (2 of 5)", when the list makes several games. */
  readonly title?: string;
  /** The answers' language, as a BCP 47 tag. It decides their case and tiles. */
  readonly language?: string;
  /** More words to keep out of the grid, of 3 letters or more. Case and accents are ignored. */
  readonly rudeWords?: readonly string[];
  /** The most words in one game. The default is 12. */
  readonly perGame?: number;
  /** Called with the number of games made: first with 0, and then after each. */
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Turns a word list into WordTangles. Every entry becomes a round or is reported in `skipped`.
 * Each answer has exactly one path from its start tile. No slur or strong obscenity can be traced
 * along any path, unless an answer holds it, forwards or backwards. None of `rudeWords` winds
 * through a filler tile, or reads either way along a row or column, though on a grid of a chosen
 * `size` a stretch of an answer may.
 *
 * Throws an `InputError` for an option out of range. When `size` is too small, the message names
 * a size that fits with the same options and any seed.
 */
export function generateTangles(
  entries: readonly Entry[],
  options: GenerateOptions,
): { puzzles: TanglePuzzle[]; skipped: SkippedEntry[] } {
  requireArgument(Array.isArray(entries), "entries", "{ word: string, clue: string }[]");
  requireArgument(options, "options", "{ seed: string | number }");
  const { seed, difficulty = "medium", effort = "normal", size, perGame = 12 } = options;
  requireOptions(entries.length, perGame, size);
  requireChoice("difficulty", difficulty, DIFFICULTIES);
  requireChoice("effort", effort, ["normal", "high"]);
  const { language, paths = "any" } = options;
  requireChoice("paths", paths, PATHS);
  throwIf(checkLanguage(language));
  const { answers, skipped } = vetEntries(entries, language);
  const games = splitIntoGames(answers, perGame).map((game) =>
    withoutRepeats(game, entries, skipped),
  );
  const alphabet = new Alphabet(answers.map(({ text }) => text));
  const rude = RudeWords.of(options.rudeWords ?? []);
  const titleOf = titlesFor(options.title, games.length);
  const words = games.map((game) => game.map(({ text }) => splitLetters(text)));
  const jobFor = (game: number): Job => ({
    words: words[game]!,
    ...(paths === "forward" && { across: acrossFor(words[game]!) }),
    style: STYLES[difficulty],
    rude,
    bendsAnswers: !size,
    random: new SeededRandom(`${seed} ${game}`),
  });
  // A chosen size falls back on a search that ignores the seed. Sizes are recommended by that
  // search, so the advice holds for a second try that draws a new seed.
  const unseeded = (game: number): Job => ({ ...jobFor(game), random: new SeededRandom(game) });

  options.onProgress?.(0, games.length);
  const puzzles = games.map((game, index): TanglePuzzle => {
    const job = jobFor(index);
    const layout = size
      ? (packInto(job, size, effort) ?? packInto(unseeded(index), size, effort))
      : packTightly(job, effort);
    if (!layout) {
      const fits = findSizeThatFits(unseeded, games.length, size!, effort);
      const { width, height } = size!;
      refuse(
        "generator.no-fit",
        { width, height, fits },
        `The words do not fit a ${width}x${height} grid; ${fits.width}x${fits.height} fits.`,
      );
    }
    const { board, placements } = layout;
    const grid = board.rowsOf(addFiller(layout, alphabet, job));
    const rounds = game.map(({ text, clue, lengths, written }, round) => ({
      answer: text,
      hint: clue,
      ...board.placeOf(placements[round]!.path[0]!),
      ...(lengths && { lengths }),
      ...(written && { written }),
    }));
    options.onProgress?.(index + 1, games.length);
    return {
      kind: "tangle",
      ...titleOf(index),
      grid,
      rounds,
      undos: UNLIMITED,
      ...(language && { language }),
    };
  });
  return { puzzles, skipped };
}

function requireOptions(entries: number, perGame: number, size: Size | undefined): void {
  const limit = LIMITS.listEntries;
  if (entries > limit) {
    refuse(
      "generator.too-many-entries",
      { entries, limit },
      `The list has ${entries} entries; the limit is ${limit}.`,
    );
  }
  requireInteger("words-per-game", perGame, 1, LIMITS.generatedWords);
  if (!size) return;
  requireInteger("width", size.width, 1, LIMITS.gridSide);
  requireInteger("height", size.height, 1, LIMITS.gridSide);
}

/** Gives each game its title, having checked that the longest is within the limit. */
function titlesFor(title: string | undefined, games: number): (game: number) => { title?: string } {
  const numbered = (game: number): string =>
    games > 1 ? numberedTitle(title ?? "", game + 1, games) : (title ?? "");
  throwIf(checkCaption("title", numbered(games - 1)));
  return (game) => (numbered(game) ? { title: numbered(game) } : {});
}
