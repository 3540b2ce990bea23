import { counted } from "@wordtangle/core";
import type { DailyGame } from "../terminal-game.ts";

export const jumble: DailyGame<"jumble"> = {
  name: "Jumble",
  pitch: "unscramble one word",
  chartCaption: "Wins by attempts over par",
  subtitle: ({ rules }) => (rules === "sort" ? "sort rules" : undefined),
  reminder: ({ letters, attempts, plain }) =>
    letters.join(" ") + (plain ? "" : `, ${counted(attempts, "attempt")}`),
  answerLines: () => [],
  scene: async (...args) =>
    args[0].puzzle.plain
      ? new (await import("./plain-scene.ts")).PlainJumbleScene(...args)
      : new (await import("./scene.ts")).JumbleScene(...args),
  dialect: async (playthrough, spoken) =>
    (await import("./dialect.ts")).jumbleDialect(playthrough, spoken),
};
