import type { DailyKind } from "@wordtangle/core";
import { type DailyState, readDay } from "@wordtangle/io/internal/progress";
import type { JSX } from "preact";
import { progress } from "../../platform/progress.ts";
import { t } from "../../ui/words.ts";
import { WORDS } from "../today/game-words.ts";

/** Looks up a daily's state. */
export type DailyStates = (kind: DailyKind, date: string) => DailyState;

/** Each state in words. */
export const stateNames = (): Record<DailyState["state"], string> => ({
  won: t("Won"),
  lost: t("Lost"),
  playing: t("Begun"),
  new: t("Not played"),
});

const GLYPHS = {
  won: "m4.5 8.3 2.5 2.5 4.5-5.3",
  lost: "m5.5 5.5 5 5m0-5-5 5",
  playing: "M4.8 8h0M8 8h0m3.2 0h0",
};

/** Reads the states of these dates alone, however many other games are stored. */
export async function readDailyStates(dates: readonly string[]): Promise<DailyStates> {
  const days = await Promise.all(dates.map((date) => readDay(progress, date)));
  return (kind, date) =>
    days[dates.indexOf(date)]?.find((each) => each.kind === kind) ?? {
      kind,
      state: "new",
      stars: 0,
    };
}

/** A game's state as a picture: the game's own shape, with a sign in it. */
export function Mark({ kind, state }: Pick<DailyState, "kind" | "state">): JSX.Element {
  return (
    <svg class={`archive-mark archive-${state}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={WORDS[kind].mark} />
      {state !== "new" && <path class="archive-sign" d={GLYPHS[state]} />}
    </svg>
  );
}
