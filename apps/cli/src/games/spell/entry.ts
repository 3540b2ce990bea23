import type { TerminalGame } from "../terminal-game.ts";
import { answerLines, placeOf } from "./summary.ts";

export const spell: TerminalGame<"spell"> = {
  name: "Spell",
  subtitle: ({ title }) => title,
  reminder: (view) => [placeOf(view), view.clue].filter(Boolean).join(", "),
  answerLines,
  scene: async (...args) => new (await import("./scene.ts")).SpellScene(...args),
  dialect: async (playthrough, spoken) =>
    (await import("./dialect.ts")).spellDialect(playthrough, spoken),
};
