import "./common/game.css";
import type { JSX } from "preact";
import { lazy } from "../ui/lazy.tsx";
import type { GameProps } from "./common/sitting.ts";

const TangleGame = lazy(() => import("./tangle/tangle-game.tsx"));
const JumbleGame = lazy(() => import("./jumble/jumble-game.tsx"));

/** The whole screen of either game. To show another game, give it another `key`. */
export function Game(props: GameProps): JSX.Element {
  const { playthrough } = props.game;
  return playthrough.kind === "tangle" ? (
    <TangleGame {...props} playthrough={playthrough} />
  ) : (
    <JumbleGame {...props} playthrough={playthrough} />
  );
}
