import "../ui/base.css";
import { shareResult } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { Game } from "../games/game.tsx";
import { openCode } from "../screens/link/open-code.ts";
import { PlayAgain } from "../screens/play/play-again.tsx";
import { useCaughtUp } from "../screens/play/use-caught-up.ts";
import { useKeptGame } from "../screens/play/use-kept-game.ts";
import { ShareResult } from "../screens/share/share-result.tsx";
import { Page } from "../ui/page.tsx";
import { sayError } from "../ui/say.ts";
import { Waiting } from "../ui/waiting.tsx";
import { start } from "./start.tsx";

/** The page's one puzzle. There is no app around it, so nothing links away. */
function SinglePage({ code }: { code: string }): JSX.Element {
  const { value: game, error, again } = useKeptGame(() => openCode(code));
  if (error) {
    return (
      <Page title="In a tangle" back={null}>
        <p class="card center" role="alert">
          {code ? sayError(error) : "This page has no puzzle in it."}
        </p>
      </Page>
    );
  }
  if (!game) return <Waiting back={null}>Opening the puzzle…</Waiting>;
  return <Playing key={game.record.id} opened={game} again={again} />;
}

function Playing({ opened, again }: { opened: KeptGame; again: () => void }): JSX.Element {
  const { game, key } = useCaughtUp(opened);
  return (
    <Game
      key={key}
      game={game}
      back={null}
      summary={<Summary game={game} />}
      after={<PlayAgain onClick={again} />}
    />
  );
}

function Summary({ game }: { game: KeptGame }): JSX.Element {
  return <ShareResult text={shareResult(game.playthrough.getView())} />;
}

const slot = document.querySelector<HTMLMetaElement>("meta[name=wordtangle-puzzle]")!;

start(<SinglePage code={slot.content} />);
