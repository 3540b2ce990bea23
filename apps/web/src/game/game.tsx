import "./game.css";
import type { JSX } from "preact";
import { TangleGame } from "../tangle/tangle-game.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { GameProps } from "./sitting.ts";

const JumbleGame = lazy(() => import("../jumble/jumble-game.tsx"));

/** The whole screen of either game. To show another game, give it another `key`. */
export function Game(props: GameProps): JSX.Element {
  const { playthrough } = props.game;
  return playthrough.kind === "tangle" ? (
    <TangleGame {...props} playthrough={playthrough} />
  ) : (
    <JumbleGame {...props} playthrough={playthrough} />
  );
}
