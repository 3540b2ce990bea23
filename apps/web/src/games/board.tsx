import "./common/game.css";
import type { GamePlaythrough, Kind } from "@wordtangle/core";
import type { JSX } from "preact";
import type { BoardProps } from "./common/open-game.ts";
import { entryOf } from "./games.ts";

function BoardOf<Game extends Kind>(
  props: BoardProps & { playthrough: GamePlaythrough<Game> & { kind: Game } },
): JSX.Element {
  const { Board } = entryOf<Game>(props.playthrough);
  return <Board {...props} />;
}

/**
 * Any game, with no page around it: it sets no title, never scrolls its host and hears only its
 * own keys. It fills a flex column. To show another game, give it another `key`.
 */
export function Board(props: BoardProps): JSX.Element {
  return <BoardOf {...props} playthrough={props.game.playthrough} />;
}
