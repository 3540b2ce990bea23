import { type GamePuzzle, InputError } from "@wordtangle/core";
import { encodeShareCode, printable, shareLink, singlePage } from "@wordtangle/io";
import { writeWhole } from "@wordtangle/io/node";
import { readMadeGames, withUndos } from "../files/game-files.ts";
import { numbered, requireWritable } from "../files/output-files.ts";
import { terminalGame } from "../games/games.ts";
import { undoBudget } from "../input/numbers.ts";
import { PROGRAM } from "../output/program.ts";
import { report, warn } from "../output/streams.ts";
import { readSite } from "../server/site.ts";
import type { JumbleOptions } from "./jumble.ts";

interface Options extends JumbleOptions {
  readonly files?: readonly string[];
  readonly undos?: string;
  readonly baseUrl?: string;
  readonly html?: string;
  readonly force?: boolean;
}

const PAGE = "single.html";

export async function share(options: Options): Promise<void> {
  const { files = [], baseUrl, html } = options;
  const puzzles = await puzzlesToShare(options);
  const pages = html === undefined ? [] : numbered(html, puzzles.length);
  // Everything that can be refused is, before the first page is written.
  const results = puzzles.map((puzzle, at) => ({
    file: files[at],
    code: encodeShareCode(puzzle),
    link: baseUrl === undefined ? undefined : printable(shareLink(puzzle, baseUrl)),
    html: pages[at],
  }));
  requireWritable(pages, files, options.force);
  const template = pages.length > 0 ? new TextDecoder().decode(readSite(PAGE)[PAGE]) : "";

  for (const [at, result] of results.entries()) {
    const puzzle = puzzles[at]!;
    const address = result.link ?? (result.html ? undefined : result.code);
    const lines = address ? [address] : [];
    if (address && puzzles.length > 1) {
      lines.unshift(
        ...(at > 0 ? [""] : []),
        printable(terminalGame(puzzle.kind).subtitle(puzzle) ?? result.file!),
      );
    }
    if (result.html) {
      await writeWhole(result.html, singlePage(puzzle, template));
      lines.push(`Wrote ${printable(result.html)}. It plays in any browser, with no connection.`);
    }
    report(options, result, lines);
  }
  if ((baseUrl ?? html) === undefined && !options.json) {
    warn(`Play it with: ${PROGRAM} open CODE. --base-url makes a link, and --html a page.`);
  }
}

async function puzzlesToShare(options: Options): Promise<GamePuzzle[]> {
  const { files = [], word } = options;
  if ((files.length === 0) === (word === undefined)) {
    throw new InputError("Give either a game file or, for a Jumble, --word.");
  }
  if (word !== undefined) {
    const { chooseJumble } = await import("./jumble.ts");
    return [(await chooseJumble(options, false))!];
  }
  const undos = undoBudget("--undos", options.undos ?? "-1");
  return readMadeGames(files).map((puzzle) => withUndos(puzzle, undos));
}
