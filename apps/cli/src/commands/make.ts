import { extname } from "node:path";
import { isatty } from "node:tty";
import { counted, type Difficulty, InputError, LIMITS } from "@wordtangle/core";
import { FileError, parseWordList, printable, writeGameFile } from "@wordtangle/io";
import { makeGames } from "@wordtangle/io/make";
import { writeWhole } from "@wordtangle/io/node";
import { requireNew } from "../files.ts";
import { type ColumnOptions, readList } from "../lists.ts";
import { seedOr, wholeNumber } from "../numbers.ts";
import { flash, type Modes, report, warn } from "../output.ts";

interface Options extends Modes, ColumnOptions {
  readonly list: string;
  readonly output: string;
  readonly perGame?: string;
  readonly size?: string;
  readonly difficulty?: Difficulty;
  readonly effort?: "normal" | "high";
  readonly title?: string;
  readonly seed?: string;
  readonly force?: boolean;
}

/** From this many entries, making games takes long enough to want a progress report. */
const LONG_LIST = 100;

export async function make(options: Options): Promise<void> {
  const { output, difficulty, effort, force } = options;
  const perGame = wholeNumber("--per-game", options.perGame ?? "12", 1, LIMITS.generatedWords);
  const size = options.size === undefined ? undefined : parseSize(options.size);
  const seed = seedOr(options.seed);
  const { bytes, file } = await readList(options.list);
  const list = parseWordList(bytes, { ...options, file });
  for (const note of list.notes) warn(note);

  const title = options.title === undefined ? list.title : printable(options.title).trim();
  const onProgress = list.entries.length >= LONG_LIST ? progressReport() : undefined;
  const settings = { seed, perGame, size, difficulty, effort, title, onProgress };
  const { puzzles, placed, suggested, ...made } = await makeGames(list.entries, settings);
  const skipped = [...list.skipped, ...made.skipped].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const { line, text, reason } of skipped) {
    warn(`${file}, line ${line}: skipped "${printable(text).slice(0, 60)}". ${reason}`);
  }
  if (puzzles.length === 0) throw new FileError(file, "No entry in the list can go in a grid.");

  const files = puzzles.map((_, at) => numbered(output, at + 1, puzzles.length));
  requireNew(files, force);
  for (const [at, path] of files.entries()) await writeWhole(path, writeGameFile(puzzles[at]!));

  const suggestions = suggested.map(({ line, word, clue }) => ({ line, word, clue }));
  const { answerColumn, clueColumn } = list;
  report(
    options,
    { files, placed, skipped, suggested: suggestions, answerColumn, clueColumn, seed },
    [
      ...(suggested.length > 0 ? ["Suggested clues, to check before you use them:"] : []),
      ...suggested.map(({ line, word, clue }) => `  line ${line}, ${word}: ${clue}`),
      ...puzzles.map(({ grid, rounds }, at) => {
        const shape = `${grid[0]!.length} × ${grid.length}`;
        return `Wrote ${printable(files[at]!)}: ${counted(rounds.length, "word")}, ${shape} tiles.`;
      }),
      `${placed.length} placed, ${skipped.length} skipped. Seed: ${printable(seed)}.`,
      `Next: wordtangle ${printable(files[0]!)} plays it; print and share make worksheets and links.`,
    ],
  );
}

function parseSize(text: string): { width: number; height: number } {
  const [, width, height] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text) ?? [];
  if (!width || !height) throw new InputError(`--size must look like 8x6, not "${text}".`);
  return {
    width: wholeNumber("The width in --size", width, 1, LIMITS.gridSide),
    height: wholeNumber("The height in --size", height, 1, LIMITS.gridSide),
  };
}

/** Numbers are padded, so that the files sort in order. */
function numbered(path: string, number: number, count: number): string {
  if (count === 1) return path;
  const stem = path.slice(0, path.length - extname(path).length);
  return `${stem}-${String(number).padStart(String(count).length, "0")}${extname(path)}`;
}

/** A terminal gets one changing line; a log gets a line for each quarter. */
function progressReport(): (done: number, total: number) => void {
  let shown = 0;
  const steps = isatty(2) ? 100 : 4;
  return (done, total) => {
    const step = Math.floor((steps * done) / total);
    if (step === shown) return;
    shown = step;
    const note = `Making games: ${(100 * step) / steps}%`;
    if (isatty(2)) flash(done < total ? note : "");
    else warn(note);
  };
}
