import { extname } from "node:path";
import { isatty } from "node:tty";
import { counted, type GamePuzzle, InputError } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { readBytes, writeWhole } from "@wordtangle/io/node";
import { layOutPicture, MOST_VERSIONS, pageToSvg, type SheetOptions } from "@wordtangle/io/pages";
import { readMadeGames } from "../files/game-files.ts";
import { numbered, requireWritable, stemOf } from "../files/output-files.ts";
import type { SheetListOptions } from "../files/sheet-words.ts";
import { wholeNumber } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { progressReport } from "../output/progress-report.ts";
import { report, warn } from "../output/streams.ts";

type SheetFlag =
  "paper" | "key" | "wordBank" | "lowerCase" | "young" | "as" | "dictation" | "locale" | "baseUrl";

interface Options extends Modes, SheetListOptions, Pick<SheetOptions, SheetFlag> {
  readonly files: readonly string[];
  readonly output: string;
  readonly versions?: string;
  readonly font?: string;
  readonly force?: boolean;
}

/** From this many sheets, a PDF takes long enough to want a progress report. */
const LONG_JOB = 20;
const FONT_BYTES = 64 * 2 ** 20;

export async function print(options: Options): Promise<void> {
  const { files, as } = options;
  const isPicture = extname(options.output).toLowerCase() === ".svg";
  if (options.dictation && as !== "test") throw new InputError("--dictation needs --as test.");
  if (as !== "look-cover" && as !== "test") {
    return (isPicture ? writePictures : writePdf)(readMadeGames(files), options);
  }
  if (isPicture) throw new InputError(`An SVG holds a grid alone. For --as ${as}, write a PDF.`);
  const { readSheetWords } = await import("../files/sheet-words.ts");
  const tests: GamePuzzle[] = [];
  for (const file of files) tests.push(...(await readSheetWords(file, options)));
  return writePdf(tests, options);
}

async function writePdf(puzzles: readonly GamePuzzle[], options: Options): Promise<void> {
  const { files, output, key, as } = options;
  const versions = wholeNumber("--versions", options.versions ?? "1", 1, MOST_VERSIONS);
  const font = options.font === undefined ? undefined : readBytes(options.font, FONT_BYTES);
  requireWritable([output], [...files, options.font], options.force);
  const { makeWorksheets } = await import("@wordtangle/io/worksheet");
  const onWarning: SheetOptions["onWarning"] = ({ message }) => warn(message);
  // Several games may share a sheet, so only the layout knows how many there are.
  let count = 0;
  const showProgress = progressReport("Making worksheets");
  const onProgress = (done: number, total: number): void => {
    count = total / versions;
    if (total >= LONG_JOB && isatty(2)) showProgress(done, total);
  };
  const pdf = await makeWorksheets(puzzles, { ...options, versions, font, onWarning, onProgress });
  await writeWhole(output, pdf);
  const varied = versions > 1 ? ` in ${versions} versions` : "";
  const hasKey = key && as !== "look-cover";
  const contents = counted(count, "worksheet") + varied + (hasKey ? ", with the key" : "");
  report(options, { file: output, games: puzzles.length, versions }, [
    `Wrote ${printable(output)}: ${contents}.`,
  ]);
}

async function writePictures(puzzles: readonly GamePuzzle[], options: Options): Promise<void> {
  const { files, output, key, lowerCase, as, locale } = options;
  requireNoSheetFlags(options);
  const pictures = numbered(output, puzzles.length).flatMap((file, at) => {
    const grid = { file, puzzle: puzzles[at]!, key: false };
    return key ? [grid, { ...grid, file: `${stemOf(file)}-key${extname(file)}`, key }] : [grid];
  });
  const written = pictures.map(({ file }) => file);
  requireWritable(written, files, options.force);
  const warnings = new Set<string>();
  const onWarning: SheetOptions["onWarning"] = ({ message }) => warnings.add(message);
  for (const { file, puzzle, key } of pictures) {
    const page = await layOutPicture(puzzle, { key, lowerCase, as, locale, onWarning });
    await writeWhole(file, pageToSvg(page));
  }
  for (const warning of warnings) warn(warning);
  report(
    options,
    { file: written[0], games: puzzles.length, files: written },
    pictures.map(({ file, key }) => `Wrote ${printable(file)}: the ${key ? "key" : "grid"}.`),
  );
}

function requireNoSheetFlags({ paper, versions, wordBank, young, baseUrl, font }: Options): void {
  const flags = { paper, versions, "word-bank": wordBank, young, "base-url": baseUrl, font };
  const given = Object.entries(flags).find(([, value]) => value);
  if (!given) return;
  throw new InputError(
    `--${given[0]} is for worksheets, and an SVG holds the grid alone. Leave it out, or write a PDF.`,
  );
}
