import { computeStats, counted, localDate, type Stats } from "@wordtangle/core";
import {
  EXPORT_BYTES,
  exportProgress,
  formatProblem,
  importProgress,
  printable,
} from "@wordtangle/io";
import { readBytes, writeWhole } from "@wordtangle/io/node";
import { requireNew } from "../files/output-files.ts";
import { openProgress } from "../files/saves.ts";
import type { Modes } from "../output/modes.ts";
import { paint } from "../output/paint.ts";
import { report, warn } from "../output/streams.ts";

interface FileOptions extends Modes {
  readonly file: string;
  readonly force?: boolean;
}

const LONGEST_BAR = 30;

export async function stats(modes: Modes): Promise<void> {
  const results = await openProgress().results();
  const today = localDate(Date.now());
  const tangle = computeStats(results, "tangle", today);
  const jumble = computeStats(results, "jumble", today);
  report(modes, { tangle, jumble }, [
    ...statsLines("WordTangle", tangle, "Wins by undos used", modes),
    "",
    ...statsLines("Jumble", jumble, "Wins by attempts over par", modes),
  ]);
}

function statsLines(name: string, record: Stats, caption: string, { plain }: Modes): string[] {
  const { played, won, streak, bestStreak, chart } = record;
  const most = Math.max(...chart);
  const bars = chart.flatMap((count, at) => {
    const last = at === chart.length - 1;
    if (plain)
      return count > 0 ? `    ${at}${last ? " or more" : ""}: ${counted(count, "win")}` : [];
    const bar = "█".repeat(Math.ceil((LONGEST_BAR * count) / Math.max(most, 1)));
    return `    ${at}${last ? "+" : " "} │${paint.yellow(bar)} ${count}`;
  });
  return [
    paint.bold(name),
    `  Played ${played}, won ${won}. Daily streak ${streak}, best ${bestStreak}.`,
    ...(most > 0 ? [`  ${caption}:`, ...bars] : []),
  ];
}

export async function exportTo(options: FileOptions): Promise<void> {
  const { file } = options;
  requireNew([file], options.force);
  const { text, saves } = await exportProgress(openProgress());
  await writeWhole(file, text);
  report(options, { file, saves }, [`Wrote ${counted(saves, "save")} to ${printable(file)}.`]);
}

export async function importFrom(options: FileOptions): Promise<void> {
  const { file } = options;
  const result = await importProgress(openProgress(), readBytes(file, EXPORT_BYTES), file);
  for (const problem of result.problems) warn(formatProblem(file, problem));
  report(options, { file, ...result }, [
    `Added ${counted(result.added, "save")}; ${result.known} already here.`,
  ]);
}
