import { extname } from "node:path";
import { counted, type Difficulty, type GamePuzzle, InputError, LIMITS } from "@wordtangle/core";
import {
  FileError,
  type FileKind,
  type ListEntry,
  printable,
  type ReadList,
  readWordList,
  type WordListOptions,
  writePuzzleFile,
} from "@wordtangle/io";
import {
  countGames,
  type EntryGroup,
  makeGroups,
  titleWarnings,
} from "@wordtangle/io/internal/make";
import { writeWhole } from "@wordtangle/io/node";
import {
  numbered,
  requireWritable,
  setAsideLeftovers,
  stemOf,
  typed,
} from "../files/output-files.ts";
import { withPictures } from "../files/pictures.ts";
import { filesMatching } from "../files/wildcards.ts";
import { readList } from "../files/word-lists.ts";
import { fileGame } from "../games/file-games.ts";
import { wholeNumber } from "../input/numbers.ts";
import { readingAdvice, showSkipped, showWarnings, warningsOf } from "../output/list-report.ts";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { progressReport } from "../output/progress-report.ts";
import { report, warn } from "../output/streams.ts";

interface Options extends Modes, WordListOptions {
  readonly list: string;
  readonly output: string;
  readonly perGame?: string;
  readonly size?: string;
  readonly difficulty?: Difficulty;
  readonly effort?: "normal" | "high";
  readonly paths?: "any" | "forward";
  readonly pictures?: boolean;
  readonly groups?: boolean;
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
  const { output, difficulty, effort, paths, force, thread } = options;
  if (/\.(pdf|html?)$/i.test(output)) {
    throw new InputError(
      "make writes game files, such as -o game.txt. From those, print makes a PDF and share --html a page.",
    );
  }
  const perGame = wholeNumber("--per-game", options.perGame ?? "12", 1, LIMITS.generatedWords);
  const size = options.size === undefined ? undefined : parseSize(options.size);
  const seed = options.seed ?? Math.random().toString(36).slice(2, 10);
  const { bytes, file } = await readList(options.list);
  const read = await readWordList(bytes, { ...options, file });
  const { list, pictures } = options.pictures ? await withPictures(read) : { list: read };
  const byGroup = (options.groups ?? options.groupColumn !== undefined) && list.groups.length > 0;
  for (const note of readingAdvice(list, options, byGroup)) warn(note);
  showWarnings(file, list.warnings);
  const kind = thread === undefined ? "tangle" : "thread";
  const parts = byGroup
    ? groupsIn(list, options)
    : [{ entries: list.entries, title: titleIn(options) ?? list.title, thread }];

  const inputs = options.list === "-" ? [] : [options.list];
  // A long list takes minutes, so the likely names are tried first, and the real ones again after.
  requireWritable(numbered(output, countGames(kind, parts, perGame)), inputs, force);

  const onProgress = list.entries.length >= LONG_LIST ? progressReport("Making games") : undefined;
  const settings = { seed, perGame, size, difficulty, effort, paths, onProgress };
  const made = await makeGroups(kind, parts, { ...settings, language: list.language });
  const puzzles = made.flatMap<GamePuzzle<FileKind>>((each) => each.puzzles);
  const placed = made.flatMap((each) => each.placed);
  const suggested = made.flatMap((each) => each.suggested);
  // The generator knows an entry by its line, which several sheets may share.
  const sheets = new Map(list.entries.map(({ line, word, sheet }) => [`${line} ${word}`, sheet]));
  const unplaced = made
    .flatMap((each) => each.skipped)
    .map((row) => ({ ...row, sheet: sheets.get(`${row.line} ${row.text}`) }));
  const skipped = [...list.skipped, ...unplaced]
    .map(({ line, sheet, text, reason }) => ({ line, sheet, text, reason }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  showSkipped(file, skipped);
  if (puzzles.length === 0) throw new FileError(file, "No entry in the list can go in a grid.");

  const aboutTitles = titleWarnings(puzzles);
  showWarnings(file, aboutTitles);

  const files = numbered(output, puzzles.length);
  requireWritable(files, inputs, force);
  for (const [at, path] of files.entries()) await writeWhole(path, writePuzzleFile(puzzles[at]!));
  const setAside =
    force && files.length > 1 ? setAsideLeftovers(output, [...files, ...inputs]) : [];
  for (const path of setAside) warn(`${path} was left from an earlier set. It is now ${path}.old.`);

  const suggestions = suggested.map(({ line, word, clue }) => ({ line, word, clue }));
  const { answerColumn, clueColumn } = list;
  const warnings = warningsOf({ ...list, warnings: [...list.warnings, ...aboutTitles] }, suggested);
  const groups = list.groups.map((group) => group.title);
  report(
    options,
    {
      files,
      placed,
      skipped,
      suggested: suggestions,
      pictures,
      warnings,
      answerColumn,
      clueColumn,
      groups,
      language: list.language,
      encoding: list.guesses.encoding,
      seed,
      setAside,
    },
    [
      ...clueLines("Pictures", pictures ?? []),
      ...clueLines("Suggested clues", suggested),
      ...puzzles.map((puzzle, at) => {
        const { grid, kind } = puzzle;
        const shape = `${grid[0]!.length} × ${grid.length}`;
        const name = byGroup && puzzle.title ? ` (${puzzle.title})` : "";
        return `Wrote ${printable(files[at]!)}${name}: ${counted(fileGame(kind).wordCount(puzzle), "word")}, ${shape} tiles.`;
      }),
      `${placed.length} placed, ${skipped.length} skipped. Seed: ${printable(seed)}.`,
      ...nextSteps(output, files),
    ],
  );
}

function clueLines(
  heading: string,
  entries: readonly Pick<ListEntry, "line" | "word" | "clue">[],
): string[] {
  const lines = entries.map(({ line, word, clue }) => `  line ${line}, ${word}: ${clue}`);
  return lines.length > 0 ? [`${heading}, to check before you use them:`, ...lines] : [];
}

function titleIn({ title }: Options): string | undefined {
  return title && printable(title).trim();
}

/** A list's weeks or units, each with its title, and its hidden word if they are to be Threads. */
function groupsIn({ groups }: ReadList, options: Options): EntryGroup[] {
  const threads = options.thread?.split(",").map((word) => word.trim());
  if (threads && (threads.length !== groups.length || threads.includes(""))) {
    const first = printable(groups[0]!.title).slice(0, 60);
    throw new InputError(
      `The list has ${groups.length} groups, so give --thread ${groups.length} words with commas between them, beginning with the one for "${first}".`,
    );
  }
  return groups.map(({ entries, title }, at) => ({
    entries,
    title: [titleIn(options), title].filter(Boolean).join(": ") || undefined,
    thread: threads?.[at],
  }));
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
