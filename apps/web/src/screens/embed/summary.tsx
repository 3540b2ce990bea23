import { gameOf } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { sayResult } from "../../ui/say.ts";
import { ShareResult } from "../share/share-result.tsx";

/** The result to share, under the outcome of an embed or a single page. */
export default function Summary({ game }: { game: KeptGame }): JSX.Element {
  const view = game.playthrough.getView();
  return <ShareResult text={sayResult(gameOf(view.kind), view, game.record.daily)} />;
}
