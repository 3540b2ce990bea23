import { type DailyKind, threadRank } from "@wordtangle/core";
import { say } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";

/** How the screens around a game speak of it and draw it. None of it is in the first load. */
interface GameWords {
  /** The outline of its mark in the archive, on a 16 × 16 grid. Each game's shape differs. */
  readonly mark: string;
  /** The caption of its chart in Stats, and the name of each bar. */
  chart(): string;
  bar(over: number): string;
  /** What a bar is called besides, in a game that has ranks. */
  rank?(over: number): string;
  /** A score's `spent`, in words. */
  spent(count: number): string;
}

/** Each game's words. */
export const WORDS: { readonly [K in DailyKind]: GameWords } = {
  thread: {
    mark: "M8 0l8 8-8 8-8-8z",
    chart: () => t("Wins by words found before the pull"),
    bar: String,
    rank: (over) => say(threadRank(over)),
    // A link gives finds and wrong pulls as one figure, and each of them took a turn.
    spent: (count) => t("pulled on turn {turn}", { turn: count + 1 }),
  },
  tangle: {
    mark: "M3.5 1h9A2.5 2.5 0 0 1 15 3.5v9a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 1 12.5v-9A2.5 2.5 0 0 1 3.5 1",
    chart: () => t("Wins by undos used"),
    bar: (over) => (over === 0 ? t("None") : String(over)),
    spent: (count) => tn("1 undo", "{count} undos", { count }),
  },
  jumble: {
    mark: "M8 1a7 7 0 0 1 0 14A7 7 0 0 1 8 1",
    chart: () => t("Wins against par"),
    bar: (over) => (over === 0 ? t("Par") : `+${over}`),
    spent: (count) => tn("1 attempt", "{count} attempts", { count }),
  },
};
