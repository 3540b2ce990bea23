import "./home.css";
import { counted, dailyId, type GameKind, splitLetters } from "@wordtangle/core";
import type { SavedGame } from "@wordtangle/io";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { gameRoute, progress } from "../../platform/progress.ts";
import { formatDate, schedule, today } from "../../platform/schedule.ts";
import { update } from "../../platform/update.ts";
import { Icon, IconButton, Stars } from "../../ui/icon.tsx";
import { useHeading } from "../../ui/page.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import { JumbleArt, Logo, TangleArt } from "./art.tsx";

const PLACES = [
  ["themes", "grid", "Themes"],
  ["jumble", "swap", "New Jumble"],
  ["archive", "calendar", "Archive"],
  ["stats", "chart", "Stats"],
  ["create", "pencil", "Create"],
  ["open", "folder", "Open files"],
] as const;
const MOST_TO_CONTINUE = 5;

/** Today's two dailies, the games left unfinished, and the way to everything else. */
export function Home(): JSX.Element {
  // A new object on each return to the tab, as the day and the games may have moved on.
  const [visit, setVisit] = useState({ date: today() });
  const { date } = visit;
  useWindowEvents(["focus", "visibilitychange"], () => setVisit({ date: today() }));
  const { value: day, error } = useAsync(() => schedule.get(date), [visit]);
  const unfinished = useAsync(() => progress.unfinished(), [visit]).value ?? [];
  const others = unfinished.filter(({ record }) => record.daily !== date);
  const switchRelease = update.use();
  return (
    <>
      <header class="masthead">
        <IconButton icon="help" label="How to play" href="#/learn" />
        <IconButton icon="settings" label="Settings" href="#/settings" />
        <h1 ref={useHeading("WordTangle")} tabIndex={-1}>
          <Logo />
          <span>
            Word<i>Tangle</i>
          </span>
        </h1>
        <p>
          {[formatDate(date), day?.difficulty, day?.rerun && "rerun"].filter(Boolean).join(" · ")}
        </p>
      </header>
      <main class="home">
        {error ? (
          <p class="card center">{error.message}</p>
        ) : (
          <>
            <DailyCard
              kind="tangle"
              visit={visit}
              name="Daily WordTangle"
              title={day?.tangle.title}
              detail={day && `${counted(day.tangle.rounds.length, "word")} to trace`}
            >
              <TangleArt />
            </DailyCard>
            <DailyCard
              kind="jumble"
              visit={visit}
              name="Daily Jumble"
              title={day && `${splitLetters(day.jumble.scrambled).length} letters`}
              detail={day && `Solve it in ${day.jumble.par}`}
            >
              <JumbleArt />
            </DailyCard>
          </>
        )}
        <nav aria-label="More">
          {PLACES.map(([route, icon, name]) => (
            <a key={route} class="card" href={`#/${route}`}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </nav>
        {others.length > 0 && (
          <section>
            <h2 class="eyebrow">Unfinished</h2>
            {others.slice(0, MOST_TO_CONTINUE).map((game) => (
              <Unfinished key={game.record.id} game={game} />
            ))}
          </section>
        )}
        <p class="muted center">
          {switchRelease ? (
            <button type="button" class="button" onClick={switchRelease}>
              Update WordTangle
            </button>
          ) : (
            <>
              New here? <a href="#/learn">Learn in a minute</a>
            </>
          )}
        </p>
      </main>
    </>
  );
}

function DailyCard(props: {
  kind: GameKind;
  visit: { date: string };
  name: string;
  title?: string;
  detail?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { kind, visit } = props;
  const saved = useAsync(() => progress.find(dailyId(kind, visit.date)), [visit]).value;
  const view = saved?.playthrough.getView();
  const action = { new: "Play", playing: "Resume", won: "Solved", lost: "Review" };
  return (
    <a class={`card daily daily-${kind}`} href={`#/daily/${kind}/${visit.date}`}>
      {props.children}
      <div>
        <h2 class="eyebrow">{props.name}</h2>
        <strong>{props.title}</strong>
        <p class="muted">{view?.status === "won" ? <Stars count={view.stars} /> : props.detail}</p>
      </div>
      <span class="button primary">{action[view?.status ?? "new"]}</span>
    </a>
  );
}

function Unfinished({ game }: { game: SavedGame }): JSX.Element {
  const { puzzle, daily, startedOn } = game.record;
  return (
    <a class="unfinished" href={gameRoute(game)}>
      <b>{puzzle.kind === "jumble" ? "Jumble" : puzzle.title || "WordTangle"}</b>
      <span class="muted">
        {formatDate(daily ?? startedOn, { day: "numeric", month: "short" })}
      </span>
      <Icon name="next" />
    </a>
  );
}
