import { counted } from "@wordtangle/core";
import {
  type ChangedGame,
  EXPORT_BYTES,
  exportInParts,
  formatProblem,
  importGames,
} from "@wordtangle/io";
import { GAMES, titleOf } from "../../games/games.ts";
import { formatDate, today } from "../../platform/clock.ts";
import { download } from "../../platform/download.ts";
import { progress } from "../../platform/progress.ts";
import { readUpTo } from "../../ui/fields.tsx";

/** What an export or an import did, in sentences. */
export interface Report {
  readonly news?: string;
  /** One for each game whose result is not what it was. */
  readonly changes?: readonly string[];
  readonly problem?: string;
}

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

/** Downloads every game, in as many files as an import can take. */
export async function exportAll(): Promise<Report> {
  const parts = await exportInParts(progress);
  const games = parts.reduce((sum, part) => sum + part.games, 0);
  const { leftOut } = parts[0]!;
  const problem = sentences(
    leftOut > 0 &&
      `${counted(leftOut, "save")} could not be read. Keep any earlier export, which may hold more.`,
  );
  if (games === 0) return { news: "There are no games to export yet.", problem };
  for (const [at, { text }] of parts.entries()) {
    const number = parts.length > 1 ? `-${at + 1}` : "";
    download(`wordtangle-progress-${today()}${number}.jsonl`, text, "application/jsonl");
  }
  const news = sentences(
    `Exported ${counted(games, "game")}.`,
    parts.length > 1 && `They are in ${parts.length} files: import each of them.`,
  );
  return { news, problem };
}

function describeStanding({ status, stars, solved }: ChangedGame["before"]): string {
  if (status === "won") return `won with ${counted(stars, "star")}`;
  return `${status === "lost" ? "lost" : "unfinished"} with ${counted(solved, "word")} solved`;
}

function describeChange({ record: { puzzle, daily }, before, after }: ChangedGame): string {
  const name = daily
    ? `${GAMES[puzzle.kind].dailyName}, ${formatDate(daily, { dateStyle: "long" })}`
    : titleOf(puzzle);
  return `${name}: was ${describeStanding(before)}, and is now ${describeStanding(after)}.`;
}

/** Adds a file's games to those here, telling `show` how far it has got. */
export async function importFile(file: File, show: (report: Report) => void): Promise<Report> {
  const { games, changed, problems } = await importGames(
    progress,
    await readUpTo(file, EXPORT_BYTES),
    { file: file.name, onProgress: (done, total) => show({ news: `Read ${done} of ${total}…` }) },
  );
  const { added, updated, known } = games;
  return {
    news: sentences(
      added > 0 && `Added ${counted(added, "game")}.`,
      updated > 0 && `Updated ${counted(updated, "game")}.`,
      added + updated === 0 && "Nothing new.",
      known > 0 && `${counted(known, "game was", "games were")} here already.`,
    ),
    changes: changed.map(describeChange),
    problem: problems.map((problem) => formatProblem(file.name, problem)).join("\n"),
  };
}
