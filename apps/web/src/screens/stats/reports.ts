import {
  type ChangedGame,
  EXPORT_BYTES,
  exportInParts,
  formatProblem,
  importGames,
} from "@wordtangle/io";
import { DAILIES, hasDaily, headingOf } from "../../games/games.ts";
import { formatDate, today } from "../../platform/clock.ts";
import { download } from "../../platform/download.ts";
import { progress } from "../../platform/progress.ts";
import { readUpTo } from "../../ui/fields.tsx";
import { say } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";

/** What an export or an import did, in sentences. */
export interface Report {
  readonly news?: string;
  /** One for each game whose result is not what it was. */
  readonly changes?: readonly string[];
  readonly problem?: string;
}

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

/** Downloads every game and all practice, in as many files as an import can take. */
export async function exportAll(): Promise<Report> {
  const parts = await exportInParts(progress);
  const games = parts.reduce((sum, part) => sum + part.games, 0);
  const lists = parts.reduce((sum, part) => sum + (part.practice ?? 0), 0);
  const { leftOut } = parts[0]!;
  const problem = sentences(
    leftOut > 0 &&
      tn(
        "1 save could not be read. Keep any earlier export, which may hold more.",
        "{count} saves could not be read. Keep any earlier export, which may hold more.",
        { count: leftOut },
      ),
  );
  if (games + lists === 0) return { news: t("There is nothing to export yet."), problem };
  for (const [at, { text }] of parts.entries()) {
    const number = parts.length > 1 ? `-${at + 1}` : "";
    download(`wordtangle-progress-${today()}${number}.jsonl`, text, "application/jsonl");
  }
  const news = sentences(
    games > 0 && tn("Exported 1 game.", "Exported {count} games.", { count: games }),
    lists > 0 &&
      tn("Exported 1 list in practice.", "Exported {count} lists in practice.", { count: lists }),
    parts.length > 1 &&
      tn("They are in 1 file.", "They are in {count} files: import each of them.", {
        count: parts.length,
      }),
  );
  return { news, problem };
}

function describeResult({ status, stars, solved }: ChangedGame["before"]): string {
  if (status === "won") return tn("won with 1 star", "won with {count} stars", { count: stars });
  return status === "lost"
    ? tn("lost with 1 word solved", "lost with {count} words solved", { count: solved })
    : tn("unfinished with 1 word solved", "unfinished with {count} words solved", {
        count: solved,
      });
}

function describeChange({ record: { puzzle, daily }, before, after }: ChangedGame): string {
  const name =
    daily && hasDaily(puzzle.kind)
      ? `${DAILIES[puzzle.kind].dailyName}, ${formatDate(daily, { dateStyle: "long" })}`
      : headingOf(puzzle);
  return t("{name}: was {before}, and is now {after}.", {
    name,
    before: describeResult(before),
    after: describeResult(after),
  });
}

/** Adds a file's games and practice to those here, telling `show` how far it has got. */
export async function importFile(file: File, show: (report: Report) => void): Promise<Report> {
  const { games, practice, changed, problems } = await importGames(
    progress,
    await readUpTo(file, EXPORT_BYTES),
    {
      file: file.name,
      onProgress: (done, total) => show({ news: t("Read {done} of {total}…", { done, total }) }),
    },
  );
  const { added, updated, known } = games;
  const lists = practice ?? { added: 0, updated: 0, known: 0 };
  return {
    news: sentences(
      added > 0 && tn("Added 1 game.", "Added {count} games.", { count: added }),
      updated > 0 && tn("Updated 1 game.", "Updated {count} games.", { count: updated }),
      lists.added > 0 &&
        tn("Added 1 list in practice.", "Added {count} lists in practice.", { count: lists.added }),
      lists.updated > 0 &&
        tn("Updated 1 list in practice.", "Updated {count} lists in practice.", {
          count: lists.updated,
        }),
      added + updated + lists.added + lists.updated === 0 && t("Nothing new."),
      known > 0 &&
        tn("1 game was here already.", "{count} games were here already.", { count: known }),
      lists.known > 0 &&
        tn("1 list in practice was here already.", "{count} lists in practice were here already.", {
          count: lists.known,
        }),
    ),
    changes: changed.map(describeChange),
    problem: problems
      .map((problem) => formatProblem(file.name, { ...problem, message: say(problem) }))
      .join("\n"),
  };
}
