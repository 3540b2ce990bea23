import { t } from "../../ui/words.ts";
import "./files.css";
import { GameRunner, InputError } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { headingOf } from "../../games/games.ts";
import { findGame } from "../../platform/progress.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { Stars } from "../../ui/stars.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { SavedGameScreen } from "../play/saved-game.tsx";

/** The game that is being played, and how to hand the queue back to the runner. */
interface Turn {
  readonly game: KeptGame;
  readonly index: number;
  readonly count: number;
  next(): void;
}

/** `#/queue/ID/ID/…`: saved games in order. The address is the queue, so it survives a reload. */
export default function Queue({ args: ids }: ScreenProps): JSX.Element | null {
  const [turn, setTurn] = useState<Turn>();
  const { value: finished, error } = useAsync(() => runQueue(ids, setTurn), []);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (finished) return <Results games={finished} />;
  return turn ? <Playing key={turn.index} {...turn} /> : null;
}

async function runQueue(ids: readonly string[], show: (turn: Turn) => void): Promise<KeptGame[]> {
  if (ids.length === 0) throw new InputError(t("This is not a queue of games."));
  const games = await Promise.all(ids.map(findGame));
  const endings = await GameRunner.runPlaythroughs(
    games.map(({ playthrough }) => playthrough),
    {
      async play(playthrough, index, count) {
        if (playthrough.getStatus() !== "playing") return;
        await new Promise<void>((next) => show({ game: games[index]!, index, count, next }));
      },
    },
  );
  // The runner stops at a game that another tab has finished, so it goes on from the saves.
  return endings.at(-1)!.status === "playing" ? runQueue(ids, show) : games;
}

function Playing({ game, index, count, next }: Turn): JSX.Element {
  if (count === 1) return <SavedGameScreen game={game} />;
  const after = (
    <button type="button" class="button" onClick={() => next()}>
      {index + 1 < count ? t("Next game") : t("All results")}
      <Icon name="next" />
    </button>
  );
  return (
    <SavedGameScreen
      game={game}
      subtitle={t("Game {number} of {count}", { number: index + 1, count })}
      after={after}
    />
  );
}

function Results({ games }: { games: readonly KeptGame[] }): JSX.Element {
  const won = games.filter(({ playthrough }) => playthrough.getStatus() === "won");
  return (
    <Page
      title={t("Results")}
      subtitle={t("{won} of {games} won", { won: won.length, games: games.length })}
    >
      <ol class="card queue-results">
        {games.map((game) => (
          <li key={game.record.id}>
            <a href={`#/game/${game.record.id}`}>
              <b dir="auto">{headingOf(game.record.puzzle)}</b>
              {won.includes(game) ? (
                <Stars count={game.playthrough.getView().stars} />
              ) : (
                <span class="muted">{t("Lost")}</span>
              )}
            </a>
          </li>
        ))}
      </ol>
      <a class="button primary" href="#/open">
        {t("Open more files")}
      </a>
    </Page>
  );
}
