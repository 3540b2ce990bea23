import { dailyId, type GameKind, type Status } from "@wordtangle/core";
import type { JSX } from "preact";
import { progress } from "../../platform/progress.ts";

/** How far the player has got with one daily. */
export interface Standing {
  readonly state: Status | "new";
  readonly stars: number;
}

/** Looks up a daily's standing. */
export type Standings = (kind: GameKind, date: string) => Standing;

/** The two games of a day. */
export const KINDS = ["tangle", "jumble"] as const;

/** What each game is called. */
export const NAMES = { tangle: "WordTangle", jumble: "Jumble" } as const;

/** Each state in words. */
export const STATES = { won: "Won", lost: "Lost", playing: "Begun", new: "Not played" } as const;

const GLYPHS = {
  won: "m4.5 8.3 2.5 2.5 4.5-5.3",
  lost: "m5.5 5.5 5 5m0-5-5 5",
  playing: "M4.8 8h0M8 8h0m3.2 0h0",
};

/** Reads the standings of these dates alone, however many other games are stored. */
export async function readStandings(dates: readonly string[]): Promise<Standings> {
  const ids = dates.flatMap((date) => KINDS.map((kind) => dailyId(kind, date)));
  const games = await Promise.all(ids.map((id) => progress.find(id)));
  const begun = new Map<string, Standing>();
  for (const game of games) {
    if (!game?.record.moves.length) continue;
    const { status, stars } = game.playthrough.getView();
    begun.set(game.record.id, { state: status, stars });
  }
  return (kind, date) => begun.get(dailyId(kind, date)) ?? { state: "new", stars: 0 };
}

/** A game's state as a picture: a square for WordTangle or a circle for Jumble, with a sign in it. */
export function Mark({ kind, state }: { kind: GameKind; state: Standing["state"] }): JSX.Element {
  return (
    <svg class={`archive-mark archive-${state}`} viewBox="0 0 16 16" aria-hidden="true">
      <rect x="1" y="1" width="14" height="14" rx={kind === "tangle" ? 2.5 : 7} />
      {state !== "new" && <path d={GLYPHS[state]} />}
    </svg>
  );
}
