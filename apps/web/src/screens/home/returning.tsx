import "./returning.css";
import { DAILY_KINDS, dailyId } from "@wordtangle/core";
import { loadFormat } from "@wordtangle/io";
import {
  isLeft,
  readDay,
  readStreaks,
  type Streaks,
  type TodaysGame,
} from "@wordtangle/io/internal/progress";
import { unfinishedSets } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { database, holdsAny } from "../../platform/database.ts";
import { progress } from "../../platform/progress.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { sayError } from "../../ui/say.ts";
import { Stars } from "../../ui/stars.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { Streak, WhatIsLeft } from "../today/habit.tsx";
import { KeepSafe } from "./keep-safe.tsx";
import { Unfinished } from "./unfinished.tsx";

const DayDone = lazy(() => import("./day-done.tsx"));
const PracticeCards = lazy(() => import("../practice/cards.tsx"));

/** The longest that the unfinished games wait for the streaks, which are higher on the page. */
const PATIENCE_MILLISECONDS = 300;

/** What a daily's card shows in place of Play and of the puzzle's size. It keeps its height. */
function cardOf({ state, stars, streak }: TodaysGame) {
  const isOver = state === "won" || state === "lost";
  return {
    action: isOver ? (
      <span class="look-back">
        <span class="button">{t("Review")}</span>
        <Icon name="next" />
      </span>
    ) : state === "playing" ? (
      <span class="button primary">{t("Resume")}</span>
    ) : undefined,
    detail: (isOver || streak > 0) && (
      <span class="so-far">
        {state === "won" && <Stars count={stars} />}
        {state === "lost" && t("Lost")}
        <Streak days={streak} />
      </span>
    ),
  };
}

/** Fetches the rules that a day's finished games will need, while the database lists the others. */
function fetchRulesFor(date: string): void {
  for (const kind of DAILY_KINDS) {
    holdsAny(`finished/${dailyId(kind, date)}/`)
      .then((held) => (held ? loadFormat(kind) : null))
      // Reading the game will meet any fault again, and report it.
      .catch(() => {});
  }
}

const hasPractice = (): Promise<boolean> => holdsAny("practice/lists/").catch(() => false);

/** The unfinished games and sets. Reading them replays each one, so it waits for `turn`. */
function UnfinishedLater(props: { turn: Promise<unknown>; today: string }): JSX.Element | null {
  const { value, error } = useAsync(async () => {
    await props.turn;
    // A database that fails is reported by the reading of the games.
    return Promise.all([progress.lists(), unfinishedSets(database).catch(() => [])]);
  }, [props.turn]);
  if (!value) return error ? <p class="card center">{sayError(error)}</p> : null;
  const [{ begun, dismissed }, sets] = value;
  return (
    <Unfinished
      begun={begun.filter(({ record }) => record.daily !== props.today)}
      dismissed={dismissed}
      sets={sets}
    />
  );
}

/**
 * The parts of Home that come from saves. A first visit has none, and never loads this. Streaks can
 * take seconds to work out afresh, so the parts come first without them.
 */
export async function readReturning(today: string) {
  // The database answers in turn, so the small reads go first.
  fetchRulesFor(today);
  const [reading, streaks] = [readDay(progress, today), readStreaks(progress, today)];
  const settled = Promise.allSettled([streaks]);
  const [day, practises] = await Promise.all([reading, hasPractice()]);
  const patience = new Promise((resume) => setTimeout(resume, PATIENCE_MILLISECONDS));
  const turn = Promise.race([settled, patience]);
  const partsWith = (days?: Streaks) => {
    const games = day.map((game) => ({ ...game, streak: days?.get(game.kind) ?? 0 }));
    const hasFinished = games.some((game) => !isLeft(game) || game.streak > 0);
    return {
      whatIsLeft: <WhatIsLeft games={games} />,
      cards: new Map(games.map((game) => [game.kind, cardOf(game)])),
      hasFinished,
      below: (
        <>
          {practises && <PracticeCards />}
          {!day.some(isLeft) && <DayDone date={today} />}
          <UnfinishedLater turn={turn} today={today} />
        </>
      ),
      foot: (
        <KeepSafe
          hasPlayed={hasFinished || practises || day.some(({ state }) => state !== "new")}
        />
      ),
    };
  };
  return { ...partsWith(), withStreaks: () => streaks.then(partsWith) };
}
