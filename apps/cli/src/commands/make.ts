import { extname } from "node:path";
import { counted, type Difficulty, InputError, LIMITS } from "@wordtangle/core";
import {
  FileError,
  parseWordList,
  printable,
  type WordList,
  withoutArticle,
  writePuzzleFile,
} from "@wordtangle/io";
import { makeGames, makeThread } from "@wordtangle/io/make";
import { writeWhole } from "@wordtangle/io/node";
import {
  numbered,
  requireWritable,
  setAsideLeftovers,
  stemOf,
  typed,
} from "../files/output-files.ts";
import { filesMatching } from "../files/wildcards.ts";
import { type ColumnOptions, readList } from "../files/word-lists.ts";
import { fileGame } from "../games/file-games.ts";
import { seedOr, wholeNumber } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { progressReport } from "../output/progress-report.ts";
import { report, warn } from "../output/streams.ts";

interface Options extends Modes, ColumnOptions {
  readonly list: string;
  readonly output: string;
  readonly perGame?: string;
  readonly size?: string;
  readonly difficulty?: Difficulty;
  readonly effort?: "normal" | "high";
  readonly dropArticles?: boolean;
  readonly thread?: string;
  readonly title?: string;
  readonly seed?: string;
  readonly force?: boolean;
}

/** From this many entries, making games takes long enough to want a progress report. */
const LONG_LIST = 100;
/** Advice names up to this many files, and gives a pattern for more. */
const MOST_NAMED = 5;

export async function make(options: Options): Promise<void> {
  const { output, difficulty, effort, force, thread } = options;
  if (/\.(pdf|html?)$/i.test(output)) {
    throw new InputError(
      "make writes game files, such as -o game.txt. From those, print makes a PDF and share --html a page.",
    );
  }
  const perGame = wholeNumber("--per-game", options.perGame ?? "12", 1, LIMITS.generatedWords);
  const size = options.size === undefined ? undefined : parseSize(options.size);
  const seed = seedOr(options.seed);
  const { bytes, file } = await readList(options.list);
  const list = parseWordList(bytes, { ...options, file });
  for (const note of [...list.notes, ...readingAdvice(list, options)]) warn(note);

  const inputs = options.list === "-" ? [] : [options.list];
  // A long list takes minutes, so the likely names are tried first, and the real ones again after.
  const likely = thread === undefined ? Math.ceil(list.entries.length / perGame) : 1;
  requireWritable(numbered(output, likely), inputs, force);

  const title = options.title === undefined ? list.title : printable(options.title).trim();
  const onProgress = list.entries.length >= LONG_LIST ? progressReport("Making games") : undefined;
  const settings = { seed, perGame, size, difficulty, effort, title, onProgress };
  const { puzzles, placed, suggested, ...made } = await (thread === undefined
    ? makeGames(list.entries, settings)
    : makeThread(list.entries, { ...settings, thread }));
  const skipped = [...list.skipped, ...made.skipped]
    .map(({ line, text, reason }) => ({ line, text, reason }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const { line, text, reason } of skipped) {
    warn(`${file}, line ${line}: skipped "${printable(text).slice(0, 60)}". ${reason}`);
  }
  if (puzzles.length === 0) throw new FileError(file, "No entry in the list can go in a grid.");

  const files = numbered(output, puzzles.length);
  requireWritable(files, inputs, force);
  for (const [at, path] of files.entries()) await writeWhole(path, writePuzzleFile(puzzles[at]!));
  const setAside =
    force && files.length > 1 ? setAsideLeftovers(output, [...files, ...inputs]) : [];
  for (const path of setAside) warn(`${path} was left from an earlier set. It is now ${path}.old.`);

  const suggestions = suggested.map(({ line, word, clue }) => ({ line, word, clue }));
  const { answerColumn, clueColumn } = list;
  report(
    options,
    { files, placed, skipped, suggested: suggestions, answerColumn, clueColumn, seed, setAside },
    [
      ...(suggested.length > 0 ? ["Suggested clues, to check before you use them:"] : []),
      ...suggested.map(({ line, word, clue }) => `  line ${line}, ${word}: ${clue}`),
      ...puzzles.map((puzzle, at) => {
        const { grid, kind } = puzzle;
        const shape = `${grid[0]!.length} × ${grid.length}`;
        return `Wrote ${printable(files[at]!)}: ${counted(fileGame(kind).wordCount(puzzle), "word")}, ${shape} tiles.`;
      }),
      `${placed.length} placed, ${skipped.length} skipped. Seed: ${printable(seed)}.`,
      ...nextSteps(output, files),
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

/** Commands that can be run as they stand, to play, print and share the files just written. */
function nextSteps(output: string, files: readonly string[]): string[] {
  const stem = stemOf(output);
  const digits = "?".repeat(String(files.length).length);
  const matchesOthers = filesMatching(`${stem}-${digits}${extname(output)}`).length > files.length;
  const all =
    files.length <= MOST_NAMED || matchesOthers
      ? files.map(typed).join(" ")
      : `${typed(`${stem}-`)}${digits}${extname(output) && typed(extname(output))}`;
  return [
    "Next:",
    `  To play:   ${PROGRAM} ${typed(files[0]!)}`,
    `  To print:  ${PROGRAM} print ${all} -o ${typed(`${stem}.pdf`)}`,
    `  To send:   ${PROGRAM} share ${all} --html ${typed(`${stem}.html`)}`,
    "For links, give share --base-url and the address where the web app is hosted.",
  ];
}

/** The flags that would change how this list was read, where an author may well want them. */
function readingAdvice(
  { answerColumn, clueColumn, entries }: WordList,
  options: Options,
): string[] {
  const advice = [];
  if (clueColumn && (options.answerColumn ?? options.clueColumn) === undefined) {
    advice.push(
      `To swap answers and clues: --answer-column ${clueColumn} --clue-column ${answerColumn}`,
    );
  }
  const entry = !options.dropArticles && entries.find(({ text }) => withoutArticle(text) !== text);
  if (entry) {
    advice.push(
      `Articles go in the grid, as in ${entry.word.slice(0, 60)}. To leave them out: --drop-articles`,
    );
  }
  return advice;
}
