import "./files.css";
import {
  describeGame,
  GameRunner,
  InputError,
  type TangleMove,
  type TanglePuzzle,
} from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameRoute } from "../../platform/progress.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { Icon, Stars } from "../../ui/icon.tsx";
import { ErrorPage, Page } from "../../ui/page.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { findGame } from "../play/game-screens.tsx";
import { SavedGameScreen } from "../play/saved-game.tsx";

/** `#/queue/ID/ID/…`: saved games in order. The address is the queue, so it survives a reload. */
export default function Queue({ args: ids }: ScreenProps): JSX.Element | null {
  const [turn, setTurn] = useState<JSX.Element | null>(null);
  const { value, error } = useAsync(() => runQueue(ids, setTurn), []);
  if (error) return <ErrorPage message={error.message} />;
  return value ?? turn;
}

async function runQueue(
  ids: readonly string[],
  show: (turn: JSX.Element) => void,
): Promise<JSX.Element> {
  const games = await Promise.all(ids.map(findGame));
  const puzzles = games.map(({ record }) => record.puzzle);
  if (
    ids.length === 0 ||
    !puzzles.every((puzzle): puzzle is TanglePuzzle => puzzle.kind === "tangle")
  ) {
    throw new InputError("This is not a queue of WordTangle games.");
  }
  const endings = await GameRunner.runGames(puzzles.map(describeGame), {
    async play(playthrough, index, count) {
      const game = games[index]!;
      if (game.playthrough.getStatus() === "playing") {
        await new Promise<unknown>((next) =>
          show(
            <SavedGameScreen
              key={index}
              game={game}
              {...(count > 1 && {
                subtitle: `Game ${index + 1} of ${count}`,
                after: (
                  <button type="button" class="button" onClick={next}>
                    {index + 1 < count ? "Next game" : "All results"}
                    <Icon name="next" />
                  </button>
                ),
              })}
            />,
          ),
        );
      }
      // The moves may have been made in another tab, or before a reload.
      playthrough.replay((await findGame(game.record.id)).record.moves as TangleMove[]);
    },
  });
  const won = endings.filter(({ status }) => status === "won").length;
  return (
    <Page title="Results" subtitle={`${won} of ${endings.length} won`}>
      <ol class="card queue-results">
        {endings.map(({ status, stars }, index) => (
          <li key={index}>
            <a href={gameRoute(games[index]!)}>
              <b dir="auto">{puzzles[index]!.title ?? "WordTangle"}</b>
              {status === "won" ? <Stars count={stars} /> : <span class="muted">Lost</span>}
            </a>
          </li>
        ))}
      </ol>
      <a class="button primary" href="#/open">
        Open more files
      </a>
    </Page>
  );
}
