import type { DailyGame } from "../terminal-game.ts";
import { answerLines } from "./summary.ts";

export const tangle: DailyGame<"tangle"> = {
  name: "WordTangle",
  pitch: "trace each clue's answer",
  chartCaption: "Wins by undos used",
  subtitle: ({ title }) => title,
  reminder: ({ round, rounds, clue }) => `word ${round + 1} of ${rounds}, ${clue}`,
  answerLines,
  scene: async (...args) => new (await import("./scene.ts")).TangleScene(...args),
  dialect: async (...args) => (await import("./dialect.ts")).tangleDialect(...args),
};
