import { shareResult } from "@wordtangle/core";
import type { SavedGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { ShareResult } from "../share/share-result.tsx";

/** What a finished game's closing panel says under the outcome. */
export default function Summary({ game }: { game: SavedGame }): JSX.Element {
  return <ShareResult text={shareResult(game.playthrough.getView(), game.record.daily)} />;
}
