import type { GenerateOptions } from "@wordtangle/core";
import { YOUNG_WORDS } from "@wordtangle/core/internal";
import type { ListLayout, SavedList } from "./saved-list.ts";

/** The options that a list's games are made with. */
export type LayoutInForce = ListLayout & Pick<GenerateOptions, "paths">;

/** Young readers overrides the author's layout and never changes it, so switching off restores it. */
export function layoutInForce({ layout, settings }: SavedList): LayoutInForce {
  if (!settings.young) return layout;
  return { ...layout, perGame: Math.min(layout.perGame, YOUNG_WORDS), paths: "forward" };
}
