import { type Catalogue, translate } from "../messages.ts";
import type { GameDefinition, GameView, Kind } from "./kinds.ts";

/** What marks a shared result that was reached by lantern. */
export const LANTERN_MARK = "🏮";

/** A rating as three stars, filled or hollow. */
export function formatStars(stars: number): string {
  return "★".repeat(stars) + "☆".repeat(3 - stars);
}

/** `shareResult` for a caller that holds the game's entry, and may hold a translation. */
export function shareText<K extends Kind>(
  game: GameDefinition<K>,
  view: GameView<K>,
  label = "",
  catalogue: Partial<Catalogue> = {},
): string {
  const { name, picture, score, hook } = game.share(view);
  const heading = [name, label, formatStars(view.stars)].filter(Boolean).join(" ");
  return [heading, picture, translate(score, catalogue), hook].filter(Boolean).join("\n");
}
