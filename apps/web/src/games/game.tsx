import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deviceNotes } from "../platform/notes.ts";
import { lazy } from "../ui/lazy.tsx";
import { Page, type PageProps } from "../ui/page.tsx";
import { Board } from "./board.tsx";
import type { BoardProps } from "./common/open-game.ts";
import { useBoardKeys } from "./common/use-board-keys.ts";
import { GAMES, headingOf } from "./games.ts";

/** What the screen of any game is given. Its `children` go above the board. */
export type GameProps = BoardProps &
  Partial<Pick<PageProps, "subtitle" | "back" | "tools" | "children">>;

/** Whether a game is yet to be finished on this device, and a way to note that it has been. */
function useNewcomer(kind: string): [isNew: boolean, finish: () => void] {
  const key = `wordtangle-played-${kind}`;
  const [isNew] = useState(() => !deviceNotes.read(key));
  return [isNew, () => deviceNotes.write(key, "1")];
}

/** A page waits for its board, so that nothing else is fetched until the game can be played. */
const PAGES = new Map(
  Object.entries(GAMES).map(([kind, game]) => [
    kind,
    lazy<GameProps>(() => game.Board.load().then(() => ({ default: GamePage })), "playing"),
  ]),
);

/** A board with a page to itself. To show another game, give it another `key`. */
export function Game(props: GameProps): JSX.Element {
  const Loaded = PAGES.get(props.game.playthrough.kind)!;
  return <Loaded {...props} />;
}

function GamePage(props: GameProps): JSX.Element {
  const { playthrough } = props.game;
  const title = props.title ?? headingOf(playthrough.puzzle);
  const [isNew, finish] = useNewcomer(playthrough.kind);
  useBoardKeys();
  return (
    <Page {...props} title={title} class="game-page">
      {props.children}
      <Board
        takeFocus
        teach={isNew}
        {...props}
        title={title}
        onEnding={() => {
          scrollTo(0, 0);
          finish();
          props.onEnding?.();
        }}
      />
    </Page>
  );
}
