import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@wordtangle/core";
import { FileError, printable } from "@wordtangle/io";
import { writeWhole } from "@wordtangle/io/node";
import type { Modes } from "../output/modes.ts";
import { report } from "../output/streams.ts";
import { publicAddress, siteAt } from "../server/site.ts";

interface Options extends Modes {
  readonly folder: string;
  readonly baseUrl?: string;
  readonly force?: boolean;
}

/** These name all the others, so a site that is being served is whole at every moment. */
const LAST = ["embed.html", "embed-sandboxed.html", "index.html", "sw.js"];

export async function site(options: Options): Promise<void> {
  const { folder } = options;
  const url = publicAddress(options.baseUrl);
  const files = Object.entries(siteAt(url));
  requireRoom(folder, options.force);
  files.sort(([a], [b]) => LAST.indexOf(a) - LAST.indexOf(b));
  for (const [name, contents] of files) await writeWhole(join(folder, name), contents);
  report(options, { folder, files: files.length, url }, [
    `Wrote ${files.length} files to ${printable(folder)}. Copy the folder to any static host.`,
    url
      ? `Its links and chat previews lead to ${printable(url)}`
      : "Add --base-url with its public address, and shared links get a picture in chat previews.",
  ]);
}

/** An earlier site is updated freely. Any other folder's index.html is someone's work. */
function requireRoom(folder: string, force: boolean | undefined): void {
  if (folder === "") throw new InputError("The folder needs a name.");
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new FileError(folder, "This is a file, not a folder.");
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  const isSite = names.includes("single.html") && names.includes("days");
  if (names.length > 0 && !isSite && !force) {
    throw new FileError(folder, "The folder holds other files. Use --force to write among them.");
  }
}
