import { threadRank } from "@wordtangle/core";
import type { DailyGame } from "../terminal-game.ts";
import { answerLines, progressOf } from "./summary.ts";

export const thread: DailyGame<"thread"> = {
  name: "Thread",
  pitch: "find the word that links the rest",
  chartCaption: "Wins by words found before the pull",
  rank: (over) => threadRank(over).message,
  subtitle: ({ title }) => title,
  reminder(view) {
    const open = view.clues.find(({ state }) => state === "open");
    return `${progressOf(view)}, ${open?.clue ?? "only the thread is left"}`;
  },
  answerLines,
  scene: async (...args) => new (await import("./scene.ts")).ThreadScene(...args),
  dialect: async (...args) => (await import("./dialect.ts")).threadDialect(...args),
};
