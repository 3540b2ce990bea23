import { InputError, isDate } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { isSetCode } from "@wordtangle/io/sets";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../games/board.tsx";
import { DAILIES, hasDaily, headingOf } from "../../games/games.ts";
import { formatDate, today } from "../../platform/clock.ts";
import { openDaily } from "../../platform/open-daily.ts";
import { lazy } from "../../ui/lazy.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { openCode } from "../link/open-code.ts";
import { PlayAgain } from "../play/play-again.tsx";
import { useCaughtUp } from "../play/use-caught-up.ts";
import { useKeptGame } from "../play/use-kept-game.ts";
import { NoGame } from "./no-game.tsx";
import { reporter, reportOfGame } from "./reports.ts";

const Summary = lazy(() => import("./summary.tsx"), "spelling");
const EmbeddedSet = lazy(() => import("./embedded-set.tsx"));

/** `daily/KIND` or `daily/KIND/DATE`, alone or in a link. */
const DAILY = /^(?:.*#\/)?daily\/([^/]*)(?:\/(?!lantern$)([^/]+))?/;

interface EmbeddedProps {
  /** A code, a link, or the name of a daily. */
  readonly puzzle: string;
  readonly byline: string;
  /** Asks for a WordTangle by lantern. */
  readonly lantern: boolean;
}

/** A puzzle in another site's page. Nothing in it leads away. */
export function Embedded(props: EmbeddedProps): JSX.Element {
  const { puzzle } = props;
  const [, kind, date] = DAILY.exec(puzzle) ?? [];
  const isSet = isSetCode(puzzle);
  useLayoutEffect(() => void document.body.classList.toggle("unwarned", !isSet), [isSet]);
  if (!puzzle) return <NoGame>{t("This page has no puzzle in it.")}</NoGame>;
  if (kind !== undefined) return <Daily {...props} kind={kind} date={date} />;
  const Coded = isSet ? EmbeddedSet : Shared;
  return <Coded {...props} />;
}

function Daily(props: EmbeddedProps & { kind: string; date?: string }): JSX.Element | null {
  // Midnight does not take the game away from a reader.
  const { value: game, error } = useAsync(async () => {
    const { kind, date = today() } = props;
    if (!hasDaily(kind) || !isDate(date)) throw new InputError(t("There is no such daily."));
    return openDaily(kind, date, today());
  }, []);
  if (error) return <NoGame>{sayError(error)}</NoGame>;
  const lantern = props.lantern || props.puzzle.endsWith("/lantern");
  return game ? <Playing opened={game} byline={props.byline} lantern={lantern} /> : null;
}

function Shared({ puzzle, byline, lantern }: EmbeddedProps): JSX.Element | null {
  const { value: game, error, again } = useKeptGame(() => openCode(puzzle));
  if (error) return <NoGame>{sayError(error)}</NoGame>;
  if (!game) return null;
  return (
    <Playing
      key={game.record.id}
      opened={game}
      byline={byline}
      lantern={lantern}
      after={<PlayAgain onClick={again} />}
    />
  );
}

function Playing(props: {
  opened: KeptGame;
  byline: string;
  lantern: boolean;
  after?: ComponentChildren;
}): JSX.Element {
  // Runs once, before the board is first drawn.
  useState(() => props.lantern && props.opened.playthrough.allow({ lantern: true }));
  const { game, key } = useCaughtUp(props.opened);
  const [report] = useState(reporter);
  const { playthrough, record } = game;
  const subtitle = [record.daily && formatDate(record.daily), props.byline].filter(Boolean);
  return (
    <>
      <header class="embed-heading">
        <h1 dir="auto">
          {record.daily && hasDaily(playthrough.kind)
            ? DAILIES[playthrough.kind].dailyName
            : headingOf(playthrough.puzzle)}
        </h1>
        <p class="muted" dir="auto">
          {subtitle.join(" · ")}
        </p>
      </header>
      <main class="game-page">
        <Board
          key={key}
          game={game}
          // Most readers of an article have never met the game.
          teach
          onMove={(view) => report(reportOfGame(view))}
          summary={<Summary game={game} />}
          after={props.after}
        />
      </main>
    </>
  );
}
