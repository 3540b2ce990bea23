import type { JSX } from "preact";
import { findGame } from "../../platform/progress.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { SavedGameScreen } from "./saved-game.tsx";

/** `#/game/ID`. */
export default function GameScreen({ args: [id = ""] }: ScreenProps): JSX.Element | null {
  const { value: game, error } = useAsync(() => findGame(id), []);
  if (error) return <ErrorPage message={sayError(error)} />;
  return game ? <SavedGameScreen game={game} /> : null;
}
