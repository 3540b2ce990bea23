import type { JSX } from "preact";
import Onward from "../app/onward.tsx";
import type { ScreenProps } from "../app/router.ts";
import { SavedGameScreen } from "../app/saved-game.tsx";
import { ErrorPage } from "../ui/page.tsx";
import { openCode } from "./open-code.ts";
import { PlayAgain } from "./play-again.tsx";
import { useKeptGame } from "./use-kept-game.ts";
import { Waiting } from "./waiting.tsx";

/** #/p/CODE: the puzzle that a link carries. */
export default function LinkScreen({ args }: ScreenProps): JSX.Element {
  const { value: game, error, again } = useKeptGame(() => openCode(args.join("/")));
  if (error) return <ErrorPage message={error.message} />;
  if (!game) return <Waiting>Opening the puzzle…</Waiting>;
  const after = (
    <>
      <PlayAgain onClick={again} />
      <Onward record={game.record} />
    </>
  );
  return <SavedGameScreen key={game.record.id} game={game} after={after} />;
}
