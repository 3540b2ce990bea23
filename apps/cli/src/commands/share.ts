import { type AnyPuzzle, InputError } from "@wordtangle/core";
import { encodeShareCode, printable, shareLink, singlePage } from "@wordtangle/io";
import { writeWhole } from "@wordtangle/io/node";
import { readGames, requireNew } from "../files.ts";
import { undoBudget } from "../numbers.ts";
import { report, warn } from "../output.ts";
import { readSite } from "../site.ts";
import type { JumbleOptions } from "./jumble.ts";

interface Options extends JumbleOptions {
  readonly file?: string;
  readonly undos?: string;
  readonly baseUrl?: string;
  readonly html?: string;
  readonly force?: boolean;
}

const PAGE = "single.html";

export async function share(options: Options): Promise<void> {
  const { baseUrl, html } = options;
  const puzzle = await puzzleToShare(options);
  const code = encodeShareCode(puzzle);
  const link = baseUrl === undefined ? undefined : printable(shareLink(puzzle, baseUrl));
  const lines = link ? [link] : [];
  if (html !== undefined) {
    requireNew([html], options.force);
    const template = new TextDecoder().decode(readSite(PAGE)[PAGE]);
    await writeWhole(html, singlePage(puzzle, template));
    lines.push(`Wrote ${printable(html)}. It plays in any browser, with no connection.`);
  }
  report(options, { code, link, html }, lines.length > 0 ? lines : [code]);
  if (lines.length === 0 && !options.json) {
    warn("Play it with: wordtangle open CODE. --base-url makes a link, and --html a page.");
  }
}

async function puzzleToShare(options: Options): Promise<AnyPuzzle> {
  const { file, word, undos = "-1" } = options;
  if ((file === undefined) === (word === undefined)) {
    throw new InputError("Give either a game file or, for a Jumble, --word.");
  }
  if (file !== undefined) return { ...readGames([file])[0]!, undos: undoBudget("--undos", undos) };
  return (await import("./jumble.ts")).chooseJumble(options, false);
}
