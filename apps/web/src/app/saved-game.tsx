import type { SavedGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Game } from "../game/game.tsx";
import type { GameProps } from "../game/sitting.ts";
import { IconButton } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { progress } from "./progress.ts";

const Onward = lazy(() => import("./onward.tsx"));

/** A game that is kept. It catches up with another tab whenever this one is returned to. */
export function SavedGameScreen(props: GameProps & { game: SavedGame }): JSX.Element {
  const [{ game, version }, show] = useState({ game: props.game, version: 0 });
  useEffect(() => {
    const catchUp = async (): Promise<void> => {
      if (document.hidden) return;
      const found = await progress.find(game.record.id);
      if (!found) return;
      // The store may be behind this tab, if a move is being saved just now.
      const [there, here] = [found.playthrough, game.playthrough];
      const finishedThere = there.getStatus() !== "playing" && here.getStatus() === "playing";
      if (finishedThere || there.getMoves().length > here.getMoves().length)
        show({ game: found, version: version + 1 });
    };
    const events = ["focus", "visibilitychange"];
    for (const type of events) addEventListener(type, catchUp);
    return () => {
      for (const type of events) removeEventListener(type, catchUp);
    };
  }, [game]);
  const { kind } = game.playthrough;
  return (
    <Game
      key={version}
      tools={<IconButton icon="help" label="How to play" href={`#/learn/${kind}`} />}
      after={<Onward record={game.record} />}
      {...props}
      game={game}
    />
  );
}
