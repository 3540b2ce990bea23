import { gameOf } from "./games.ts";
import type { GameView } from "./kinds.ts";
import { formatStars, LANTERN_MARK } from "./share-text.ts";

/** The stars that some finished games earned, and the most that they could have. */
export function starsOfDay(views: readonly GameView[]): { stars: number; most: number } {
  return { stars: views.reduce((sum, { stars }) => sum + stars, 0), most: 3 * views.length };
}

/** A day's finished dailies as one text to share. It has no sentence, so it suits any language. */
export function shareDay(views: readonly GameView[], date: string): string {
  const { stars, most } = starsOfDay(views);
  const games = views.map((view) => {
    const game = gameOf(view.kind);
    const { picture, hook } = game.share(view);
    const heading = `${formatStars(view.stars)} ${game.name}${view.lantern ? ` ${LANTERN_MARK}` : ""}`;
    return { lines: [heading, picture], hook };
  });
  const lines = [...games.flatMap(({ lines }) => lines), ...games.map(({ hook }) => hook)];
  return [`WordTangle ${date} · ${stars}/${most} ★`, ...lines].filter(Boolean).join("\n");
}
