import type { SavedGame } from "@wordtangle/io";
import type { JSX } from "preact";
import type { GameProps } from "../../games/common/open-game.ts";
import { Game } from "../../games/game.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useCaughtUp } from "./use-caught-up.ts";

const Summary = lazy(() => import("./summary.tsx"));
const Onward = lazy(() => import("./onward.tsx"));

/** A game that is kept, with a way to the lessons and, once it is over, to other games. */
export function SavedGameScreen(props: GameProps & { game: SavedGame }): JSX.Element {
  const { game, key } = useCaughtUp(props.game);
  return (
    <Game
      key={key}
      tools={
        <IconButton icon="help" label="How to play" href={`#/learn/${game.playthrough.kind}`} />
      }
      summary={<Summary game={game} />}
      after={<Onward record={game.record} />}
      {...props}
      game={game}
    />
  );
}
