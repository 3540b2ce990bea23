import "./common/game.css";
import type { GameKind } from "@wordtangle/core";
import type { JSX } from "preact";
import type { GameProps } from "./common/open-game.ts";
import type { Playthroughs } from "./common/web-game.ts";
import { entryOf } from "./games.ts";

function BoardOf<Kind extends GameKind>(
  props: GameProps & { playthrough: Playthroughs[Kind] & { kind: Kind } },
): JSX.Element {
  const { Board } = entryOf<Kind>(props.playthrough);
  return <Board {...props} />;
}

/** The whole screen of any game. To show another game, give it another `key`. */
export function Game(props: GameProps): JSX.Element {
  return <BoardOf {...props} playthrough={props.game.playthrough} />;
}
