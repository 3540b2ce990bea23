import type { JSX } from "preact";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { Waiting } from "../../ui/waiting.tsx";
import { t } from "../../ui/words.ts";
import Onward from "../play/onward.tsx";
import { PlayAgain } from "../play/play-again.tsx";
import { SavedGameScreen } from "../play/saved-game.tsx";
import { useKeptGame } from "../play/use-kept-game.ts";
import { openCode } from "./open-code.ts";

/** #/p/CODE: the puzzle that a link carries. */
export default function LinkScreen({ args }: ScreenProps): JSX.Element {
  const { value: game, error, again } = useKeptGame(() => openCode(args.join("/")));
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!game) return <Waiting>{t("Opening the puzzle…")}</Waiting>;
  const after = (
    <>
      <PlayAgain onClick={again} />
      <Onward game={game} />
    </>
  );
  return <SavedGameScreen key={game.record.id} game={game} after={after} />;
}
