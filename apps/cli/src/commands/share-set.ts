import { basename } from "node:path";
import { type GamePuzzle, type GameSet, newSet, setWords } from "@wordtangle/core";
import { titleOf, unnumberedTitle } from "@wordtangle/core/internal";
import { defaultTitle, printable } from "@wordtangle/io";
import { titleWarnings } from "@wordtangle/io/internal/make";
import { writeWhole } from "@wordtangle/io/node";
import { encodeSetCode, setLink, setPage } from "@wordtangle/io/sets";
import { requireWritable } from "../files/output-files.ts";
import { qrPicture } from "../files/qr-picture.ts";
import { undoBudget } from "../input/numbers.ts";
import { warnIfLong } from "../output/long-link.ts";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { report, warn } from "../output/streams.ts";
import { readSinglePage } from "../server/site.ts";
import { type EmbedFlags, embedOf } from "./share-embed.ts";

/** The flags that mean nothing without a set. */
export interface SetOptions {
  readonly title?: string;
  readonly as?: "jumble" | "plain-jumble" | "spell";
  readonly hints?: boolean;
  readonly skipping?: boolean;
  readonly wordBank?: boolean;
  readonly lowerCase?: boolean;
  readonly young?: boolean;
  readonly locale?: string;
  readonly form?: string;
  readonly names?: string;
}

/** Where a code goes. */
export interface ShareOptions extends Modes, EmbedFlags {
  readonly files?: readonly string[];
  readonly undos?: string;
  readonly html?: string;
  readonly qr?: string;
  readonly scorm?: string;
  readonly force?: boolean;
}

export async function shareSet(
  options: SetOptions & ShareOptions,
  puzzles: readonly GamePuzzle[],
): Promise<void> {
  const { files = [], baseUrl, html, qr, scorm } = options;
  let set = await setToShare(options, puzzles);
  if ((options.form ?? options.names) !== undefined) {
    set = { ...set, ...(await (await import("../files/register.ts")).readHandingIn(options)) };
  }
  const code = encodeSetCode(set);
  const link = baseUrl === undefined ? undefined : printable(setLink(set, baseUrl));
  const embed = embedOf(code, set.title, { ...options, lantern: false });
  // Anything that would be refused is found before the first file is written.
  const outputs: [path: string, content: string | Uint8Array, use: string][] = [];
  if (html !== undefined) {
    const use = "It plays in a browser with no connection, but not from a mail on an iPad.";
    outputs.push([html, setPage(set, readSinglePage()), use]);
  }
  if (qr !== undefined) outputs.push([qr, qrPicture(code, link), "Show it or print it."]);
  if (scorm !== undefined) {
    const { scormPackage } = await import("@wordtangle/io/scorm");
    outputs.push([scorm, scormPackage(set, readSinglePage()), "Upload it as a SCORM package."]);
  }
  const paths = outputs.map(([path]) => path);
  requireWritable(paths, [...files, options.names], options.force);

  for (const [path, content] of outputs) await writeWhole(path, content);
  // The code is printed even beside a file, since `results` needs it.
  report(options, { code, link, embed, html, qr, scorm }, [embed ?? link ?? code]);
  if (!embed) warnIfLong(link);
  if (options.json) return;
  for (const { message } of titleWarnings(set.games, set.title)) warn(message);
  for (const [path, , use] of outputs) warn(`Wrote ${path}. ${use}`);
  if (!link && outputs.length === 0) {
    warn(`Play it with: ${PROGRAM} open CODE --name NAME. --base-url makes a link.`);
  }
}

async function setToShare(
  options: SetOptions & ShareOptions,
  puzzles: readonly GamePuzzle[],
): Promise<GameSet> {
  const { hints, skipping, wordBank, lowerCase, locale, young, lantern } = options;
  const undos = undoBudget("--undos", options.undos ?? "-1");
  const settings = { undos, hints, skipping, wordBank, lowerCase, locale, young, lantern };
  const file = options.files?.[0];
  const first = puzzles[0]!;
  const own = titleOf(first);
  const title =
    options.title ?? (own && unnumberedTitle(own)) ?? (file && defaultTitle(basename(file)));
  const set = newSet(puzzles, { title, settings });
  const plain = options.as === "plain-jumble";
  if (options.as !== "jumble" && !plain) return set;
  const { makeSet } = await import("@wordtangle/io/make");
  const entries = setWords(set).map(({ answer: word, ...rest }) => ({ word, ...rest }));
  // One seed, so that the same files give the same set, and its results can be read later.
  const asked = { plain, seed: "set", title, settings, language: first.language };
  const made = await makeSet(entries, { ...asked, as: "jumble" });
  for (const { text, reason } of made.skipped) warn(`${text} was left out. ${reason}`);
  return made.set;
}
