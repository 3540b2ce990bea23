import { existsSync } from "node:fs";
import { counted, InputError } from "@wordtangle/core";
import {
  EXPORT_BYTES,
  exportInParts,
  formatProblem,
  type GamesImported,
  importGames,
  printable,
} from "@wordtangle/io";
import { readBytes, writeWhole } from "@wordtangle/io/node";
import { numbered, requireNew } from "../files/output-files.ts";
import { openProgress } from "../files/saves.ts";
import { headingOf } from "../games/games.ts";
import type { Modes } from "../output/modes.ts";
import { SIGNALS } from "../output/program.ts";
import { progressReport } from "../output/progress-report.ts";
import { report, warn } from "../output/streams.ts";

interface Options extends Modes {
  readonly file: string;
  readonly force?: boolean;
}

type Change = GamesImported["changed"][number];

/** From this many saves, an import takes long enough to want a progress report. */
const LONG_IMPORT = 200;

export async function exportTo(options: Options): Promise<void> {
  const { file, force } = options;
  requireNew([file], force);
  const parts = await exportInParts(openProgress());
  const total = (field: "saves" | "games" | "practice" | "leftOut"): number =>
    parts.reduce((sum, part) => sum + (part[field] ?? 0), 0);
  const [saves, games, leftOut] = [total("saves"), total("games"), total("leftOut")];
  const files = numbered(file, parts.length);
  requireNew(files, force);
  const backup = files.find((path) => existsSync(path));
  const missing = `${counted(leftOut, "save")} could not be read`;
  if (leftOut > 0 && backup) {
    throw new InputError(`${missing}, so ${backup} was left as it is. Export to a new name.`);
  }
  for (const [at, path] of files.entries()) await writeWhole(path, parts[at]!.text);
  if (leftOut > 0) warn(`The export is not complete: ${missing}.`);
  const practice = total("practice") || undefined;
  const lists = practice ? ` and ${counted(practice, "list")} in practice` : "";
  report(options, { file, files, saves, games, practice, leftOut }, [
    `Wrote ${counted(games, "game")}${lists} to ${printable(files.join(", "))}.`,
    ...(files.length > 1 ? ["One file would be too large to import. Import each of these."] : []),
  ]);
}

export async function importFrom(options: Options): Promise<void> {
  const { file } = options;
  const bytes = readBytes(file, EXPORT_BYTES);
  const stop = new AbortController();
  for (const [signal, status] of Object.entries(SIGNALS)) {
    process.once(signal, () => {
      process.exitCode = status;
      stop.abort();
    });
  }
  const showProgress = progressReport("Importing");
  const { changed, ...result } = await importGames(openProgress(), bytes, {
    file,
    signal: stop.signal,
    onProgress: (done, total) => total >= LONG_IMPORT && showProgress(done, total),
  });
  if (result.stopped) warn("\nThe import was stopped. Run it again to bring in the rest.");
  for (const problem of result.problems) warn(formatProblem(file, problem));
  const { games, practice } = result;
  const changes = changed.map(({ record, before, after }) => ({ id: record.id, before, after }));
  report(options, { file, ...result, changed: changes }, [
    fatesOf(games, "game"),
    ...changed.map(
      ({ record, before, after }) =>
        `  ${headingOf(record)} was ${outcomeOf(before)}, and is now ${outcomeOf(after)}.`,
    ),
    ...(practice ? [`In practice: ${fatesOf(practice, "list").toLowerCase()}`] : []),
  ]);
}

function fatesOf({ added, updated, known }: GamesImported["games"], noun: string): string {
  return `Added ${counted(added, noun)} and updated ${updated}; ${known} already here.`;
}

function outcomeOf({ status, stars, solved }: Change["after"]): string {
  if (status === "playing") return `unfinished with ${solved} solved`;
  return status === "won" ? `won with ${counted(stars, "star")}` : "lost";
}
