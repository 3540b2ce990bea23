import { counted } from "@wordtangle/core";
import { FileError, printable } from "@wordtangle/io";
import { readBytes, writeWhole } from "@wordtangle/io/node";
import { makeWorksheets } from "@wordtangle/io/worksheet";
import { readMadeGames } from "../files/game-files.ts";
import { requireWritable } from "../files/output-files.ts";
import type { Modes } from "../output/modes.ts";
import { report } from "../output/streams.ts";

interface Options extends Modes {
  readonly files: readonly string[];
  readonly output: string;
  readonly paper?: "a4" | "letter";
  readonly key?: boolean;
  readonly font?: string;
  readonly force?: boolean;
}

const FONT_BYTES = 64 * 2 ** 20;

export async function print(options: Options): Promise<void> {
  const { files, output, paper, key } = options;
  const puzzles = readMadeGames(files).map((puzzle, at) => {
    if ("rounds" in puzzle) return puzzle;
    throw new FileError(files[at]!, "A Thread has no worksheet.");
  });
  const font = options.font === undefined ? undefined : readBytes(options.font, FONT_BYTES);
  requireWritable([output], files, options.force);
  await writeWhole(output, await makeWorksheets(puzzles, { paper, key, font }));
  const contents = counted(puzzles.length, "worksheet") + (key ? ", with the key" : "");
  report(options, { file: output, games: puzzles.length }, [
    `Wrote ${printable(output)}: ${contents}.`,
  ]);
}
