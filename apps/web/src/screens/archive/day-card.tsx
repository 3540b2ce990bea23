import { DAILY_KINDS } from "@wordtangle/core";
import type { JSX } from "preact";
import { DAILIES } from "../../games/games.ts";
import { useCurrent } from "../../platform/changes.ts";
import { formatDate } from "../../platform/clock.ts";
import { dailyOf } from "../../platform/schedule.ts";
import { Icon } from "../../ui/icon.tsx";
import { difficultyWord } from "../../ui/names.ts";
import { sayError } from "../../ui/say.ts";
import { Stars } from "../../ui/stars.tsx";
import { t } from "../../ui/words.ts";
import { type DailyStates, Mark, stateNames } from "./daily-states.tsx";

const actions = () =>
  ({ new: t("Play"), playing: t("Resume"), won: t("Review"), lost: t("Review") }) as const;

/** One day's games, each a link. */
export function DayCard(props: { date: string; dailyStates: DailyStates }): JSX.Element {
  const { date, dailyStates } = props;
  const { value, error } = useCurrent(() => dailyOf(date), [date]);
  const daily = value?.date === date ? value : undefined;
  const about = [
    daily?.tangle.title,
    daily && difficultyWord(daily.difficulty),
    daily?.rerun && t("rerun"),
  ];
  return (
    <section class="card archive-games" aria-labelledby="archive-date">
      <h2 id="archive-date">{formatDate(date)}</h2>
      <p class="muted">{error ? sayError(error) : about.filter(Boolean).join(" · ")}</p>
      {DAILY_KINDS.map((kind) => {
        const { state, stars } = dailyStates(kind, date);
        return (
          <a key={kind} href={`#/daily/${kind}/${date}`}>
            <Mark kind={kind} state={state} />
            <span>
              <b>{DAILIES[kind].name}</b>{" "}
              <span class="muted">
                {stateNames()[state]} {state === "won" && <Stars count={stars} />}
              </span>
            </span>
            {actions()[state]}
            <Icon name="next" />
          </a>
        );
      })}
    </section>
  );
}
