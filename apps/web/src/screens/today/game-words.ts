import { counted, type Kind } from "@wordtangle/core";

/** How the screens around a game speak of it and draw it. None of it is in the first load. */
interface GameWords {
  /** The outline of its mark in the archive, on a 16 × 16 grid. Each game's shape differs. */
  readonly mark: string;
  /** The caption of its chart in Stats, and the name of each bar. */
  readonly chart: string;
  bar(over: number): string;
  /** A score's `spent`, in words. */
  spent(count: number): string;
}

/** Each game's words. */
export const WORDS: { readonly [K in Kind]: GameWords } = {
  thread: {
    mark: "M8 0l8 8-8 8-8-8z",
    chart: "Wins by words found before the pull",
    bar: (over) => (over === 0 ? "None" : String(over)),
    spent: (count) => `${counted(count, "try", "tries")} before the pull`,
  },
  tangle: {
    mark: "M3.5 1h9A2.5 2.5 0 0 1 15 3.5v9a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 1 12.5v-9A2.5 2.5 0 0 1 3.5 1",
    chart: "Wins by undos used",
    bar: (over) => (over === 0 ? "None" : String(over)),
    spent: (count) => counted(count, "undo"),
  },
  jumble: {
    mark: "M8 1a7 7 0 0 1 0 14A7 7 0 0 1 8 1",
    chart: "Wins against par",
    bar: (over) => (over === 0 ? "Par" : `+${over}`),
    spent: (count) => counted(count, "attempt"),
  },
};
