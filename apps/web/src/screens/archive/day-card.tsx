import type { JSX } from "preact";
import { GAMES, KINDS } from "../../games/games.ts";
import { useCurrent } from "../../platform/changes.ts";
import { formatDate } from "../../platform/clock.ts";
import { dailyOf } from "../../platform/schedule.ts";
import { Icon, Stars } from "../../ui/icon.tsx";
import { sayError } from "../../ui/say.ts";
import { Mark, STATES, type Standings } from "./standing.tsx";

const ACTIONS = { new: "Play", playing: "Continue", won: "Review", lost: "Review" } as const;

/** One day's games, each a link. */
export function DayCard({ date, standings }: { date: string; standings: Standings }): JSX.Element {
  const { value, error } = useCurrent(() => dailyOf(date), [date]);
  const daily = value?.date === date ? value : undefined;
  const about = [daily?.tangle.title, daily?.difficulty, daily?.rerun && "rerun"];
  return (
    <section class="card archive-games" aria-labelledby="archive-date">
      <h2 id="archive-date">{formatDate(date)}</h2>
      <p class="muted">{error ? sayError(error) : about.filter(Boolean).join(" · ")}</p>
      {KINDS.map((kind) => {
        const { state, stars } = standings(kind, date);
        return (
          <a key={kind} href={`#/daily/${kind}/${date}`}>
            <Mark kind={kind} state={state} />
            <span>
              <b>{GAMES[kind].name}</b>{" "}
              <span class="muted">
                {STATES[state]} {state === "won" && <Stars count={stars} />}
              </span>
            </span>
            {ACTIONS[state]}
            <Icon name="next" />
          </a>
        );
      })}
    </section>
  );
}
