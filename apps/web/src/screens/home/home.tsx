import "./home.css";
import { DAILY_KINDS, type DailyKind } from "@wordtangle/core";
import type { ComponentChildren, JSX } from "preact";
import { DAILIES, teaserOf } from "../../games/games.ts";
import { useCurrent } from "../../platform/changes.ts";
import { useToday } from "../../platform/clock.ts";
import { update } from "../../platform/release.ts";
import { ifAnySaves } from "../../platform/saver.ts";
import { type Daily, dailyOf, describeDay } from "../../platform/schedule.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { language } from "../../ui/language.ts";
import { useHeading } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { rich, t } from "../../ui/words.ts";

const places = () =>
  [
    ["practice", "steps", t("Practise")],
    ["teachers", "pencil", t("For teachers")],
    ["more", "grid", t("More puzzles")],
    ["stats", "chart", t("Stats")],
  ] as const;

/** Today's dailies, the games left unfinished, and the way to everything else. */
export function Home(): JSX.Element {
  const today = useToday();
  const { value, error: unfetched } = useCurrent(dailyOf);
  const daily = value?.date === today ? value : undefined;
  const { value: first, error: unread } = useCurrent(
    async (date) => (await ifAnySaves(() => import("./returning.tsx")))?.readReturning(date),
    [language.get()],
  );
  const whole = useAsync(async () => first?.withStreaks(), [first]);
  const returning = whole.value ?? first;
  const error = unfetched ?? unread ?? whole.error;
  const switchRelease = update.use();
  return (
    <>
      <header class="masthead">
        <IconButton icon="help" label={t("How to play")} href="#/learn" />
        <h1 ref={useHeading("WordTangle")} dir="ltr" tabIndex={-1}>
          <img src="icon.svg" alt="" />
          <span>
            Word<i>Tangle</i>
          </span>
        </h1>
        <IconButton icon="settings" label={t("Settings")} href="#/settings" />
        <p>{describeDay(today, daily)}</p>
        <p>{returning?.whatIsLeft}</p>
      </header>
      <main class="home">
        {switchRelease && (
          <button type="button" class="button" onClick={switchRelease}>
            {t("Update WordTangle")}
          </button>
        )}
        {error && <p class="card center">{sayError(error)}</p>}
        <div class="dailies">
          {DAILY_KINDS.map((kind) => (
            <DailyCard
              key={kind}
              kind={kind}
              date={today}
              daily={daily}
              {...returning?.cards.get(kind)}
            />
          ))}
        </div>
        {language.get() !== "en" && <p class="muted center">{t("The dailies are in English.")}</p>}
        {returning?.below}
        <nav aria-label={t("More")}>
          {places().map(([route, icon, name]) => (
            <a key={route} href={`#/${route}`}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </nav>
        {returning?.foot}
        {!returning?.hasFinished && (
          <p class="muted center">
            {rich("New here? {link}", { link: <a href="#/learn">{t("Learn in a minute")}</a> })}
          </p>
        )}
      </main>
    </>
  );
}

function DailyCard(props: {
  kind: DailyKind;
  date: string;
  daily?: Daily;
  action?: ComponentChildren;
  /** Stands in for the puzzle's size, once there is a result or a streak to tell. */
  detail?: ComponentChildren;
}): JSX.Element {
  const { kind, daily } = props;
  const { Art, dailyName } = DAILIES[kind];
  const teaser = daily && teaserOf(daily[kind]);
  return (
    <a class="card daily" href={`#/daily/${kind}/${props.date}`}>
      <Art />
      <div>
        <h2 class="eyebrow sentence">{dailyName}</h2>
        <strong class="sentence">{teaser?.title}</strong>
        <p class="muted sentence">{props.detail || teaser?.detail}</p>
      </div>
      {props.action ?? <span class="button primary">{t("Play")}</span>}
    </a>
  );
}
