import {
  computeStats,
  counted,
  DAILY_KINDS,
  type DailyKind,
  localDate,
  type Stats,
} from "@wordtangle/core";
import { openProgress } from "../files/saves.ts";
import { DAILIES } from "../games/games.ts";
import type { Modes } from "../output/modes.ts";
import { paint } from "../output/paint.ts";
import { report } from "../output/streams.ts";

const LONGEST_BAR = 30;

export async function stats(modes: Modes): Promise<void> {
  const results = await openProgress().results();
  const today = localDate(Date.now());
  const records = DAILY_KINDS.map((kind) => [kind, computeStats(results, kind, today)] as const);
  const lines = records.flatMap(([kind, record]) => ["", ...statsLines(kind, record, modes)]);
  report(modes, Object.fromEntries(records), lines.slice(1));
}

function statsLines(kind: DailyKind, record: Stats, { plain }: Modes): string[] {
  const { name, chartCaption, rank } = DAILIES[kind];
  const { played, won, streak, bestStreak, chart } = record;
  const most = Math.max(...chart);
  const bars = chart.flatMap((count, at) => {
    const last = at === chart.length - 1;
    if (plain) {
      const label = `${at}${last ? " or more" : ""}${rank ? `, ${rank(at)}` : ""}`;
      return count > 0 ? `    ${label}: ${counted(count, "win")}` : [];
    }
    const bar = "█".repeat(Math.ceil((LONGEST_BAR * count) / Math.max(most, 1)));
    return `    ${at}${last ? "+" : " "} ${rank?.(at).padEnd(9) ?? ""}│${paint.yellow(bar)} ${count}`;
  });
  return [
    paint.bold(name),
    `  Played ${played}, won ${won}. Daily streak ${streak}, best ${bestStreak}.`,
    ...(record.wonByLantern ? [`  ${counted(record.wonByLantern, "win")} by lantern.`] : []),
    ...(most > 0 ? [`  ${chartCaption}:`, ...bars] : []),
  ];
}
