import { type GamePuzzle, InputError } from "@wordtangle/core";
import { takesLantern, titleOf, withUndos } from "@wordtangle/core/internal";
import {
  encodeShareCode,
  encodeSharedGame,
  printable,
  shareLink,
  singlePage,
} from "@wordtangle/io";
import { writeWhole } from "@wordtangle/io/node";
import { readMadeGames } from "../files/game-files.ts";
import { numbered, requireWritable } from "../files/output-files.ts";
import { qrPicture } from "../files/qr-picture.ts";
import { terminalGame } from "../games/games.ts";
import { undoBudget } from "../input/numbers.ts";
import { warnIfLong } from "../output/long-link.ts";
import { PROGRAM } from "../output/program.ts";
import { report, warn } from "../output/streams.ts";
import { publicAddress, readSinglePage } from "../server/site.ts";
import type { JumbleOptions } from "./jumble.ts";
import { checkEmbedFlags, embedDaily, embedOf } from "./share-embed.ts";
import { type SetOptions, type ShareOptions, shareSet } from "./share-set.ts";
import type { TestOptions } from "./spell.ts";

interface Options extends JumbleOptions, ShareOptions, SetOptions, TestOptions {
  readonly set?: boolean;
}

export async function share(flags: Options): Promise<void> {
  const options = { ...flags, baseUrl: flags.baseUrl ?? publicAddress(undefined) };
  const { files = [], baseUrl, html, qr } = options;
  checkEmbedFlags(options);
  if (options.daily && files.length > 0) {
    throw new InputError("Give either a game file or --daily.");
  }
  const puzzles = options.daily ? [] : await puzzlesToShare(options);
  const kind = options.daily ?? options.as;
  if (options.lantern && !(kind ? [{ kind }] : puzzles).some(takesLantern)) {
    throw new InputError("--lantern is for WordTangle.");
  }
  if (options.daily) return embedDaily(options);
  if (options.set || options.scorm !== undefined) return shareSet(options, puzzles);
  const pictures = qr === undefined ? [] : numbered(qr, puzzles.length);
  const pages = html === undefined ? [] : numbered(html, puzzles.length);
  // Anything that would be refused is found before the first page is written.
  const results = puzzles.map((puzzle, at) => ({
    file: files[at],
    code: encodeSharedGame({ puzzle, lantern: options.lantern }),
    link: baseUrl === undefined ? undefined : printable(shareLink(puzzle, baseUrl, options)),
    embed: embedOf(encodeShareCode(puzzle), titleOf(puzzle), options),
    html: pages[at],
    qr: pictures[at],
  }));
  requireWritable([...pages, ...pictures], files, options.force);
  const drawn = results.map(({ code, link }) => (qr === undefined ? "" : qrPicture(code, link)));
  const template = pages.length > 0 ? readSinglePage() : "";

  for (const [at, result] of results.entries()) {
    const puzzle = puzzles[at]!;
    const address = result.embed ?? result.link ?? (result.html ? undefined : result.code);
    const lines = address ? [address] : [];
    if (address && puzzles.length > 1) {
      const title = printable(terminalGame(puzzle.kind).subtitle(puzzle) ?? result.file!);
      // HTML is printed with nothing between, so that all of it can be pasted.
      lines.unshift(...(at > 0 ? [""] : []), ...(result.embed ? [] : [title]));
    }
    if (result.html) {
      await writeWhole(result.html, singlePage(puzzle, template, options));
      lines.push(`Wrote ${printable(result.html)}. It plays in any browser, with no connection.`);
    }
    if (result.qr) {
      await writeWhole(result.qr, drawn[at]!);
      lines.push(`Wrote ${printable(result.qr)}.`);
    }
    report(options, result, lines);
    if (!result.embed) warnIfLong(result.link);
  }
  if ((baseUrl ?? html ?? qr) === undefined && !options.json) {
    warn(`Play it with: ${PROGRAM} open CODE. --base-url makes a link, and --html a page.`);
  }
}

async function puzzlesToShare(options: Options): Promise<GamePuzzle[]> {
  const { files = [], word } = options;
  if ((files.length === 0) === (word === undefined)) {
    throw new InputError("Give either a game file or, for a Jumble, --word.");
  }
  if (options.as === "spell") {
    if (files.length === 0)
      throw new InputError("A spelling test needs a word list or a game file.");
    return (await import("./spell.ts")).testsOf(files, options);
  }
  if (word !== undefined) {
    const { chooseJumble } = await import("./jumble.ts");
    return [(await chooseJumble(options, false))!];
  }
  const undos = undoBudget("--undos", options.undos ?? "-1");
  return readMadeGames(files).map((puzzle) => withUndos(puzzle, undos));
}
