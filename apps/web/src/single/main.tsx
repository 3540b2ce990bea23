import "../ui/base.css";
import type { SavedGame } from "@wordtangle/io";
import { type JSX, render } from "preact";
import { useCaughtUp } from "../app/use-caught-up.ts";
import { Warnings } from "../app/warnings.tsx";
import { Game } from "../game/game.tsx";
import { applyPreferences } from "../settings/preferences.ts";
import { openCode } from "../shared/open-code.ts";
import { PlayAgain } from "../shared/play-again.tsx";
import { useKeptGame } from "../shared/use-kept-game.ts";
import { Waiting } from "../shared/waiting.tsx";
import { Page } from "../ui/page.tsx";

/** The page's one puzzle. There is no app around it, so nothing links away. */
function SinglePage({ code }: { code: string }): JSX.Element {
  const { value: game, error, again } = useKeptGame(() => openCode(code));
  if (error) {
    return (
      <Page title="In a tangle" back={null}>
        <p class="card center" role="alert">
          {code ? error.message : "This page has no puzzle in it."}
        </p>
      </Page>
    );
  }
  if (!game) return <Waiting back={null}>Opening the puzzle…</Waiting>;
  return <Playing key={game.record.id} opened={game} again={again} />;
}

function Playing({ opened, again }: { opened: SavedGame; again: () => void }): JSX.Element {
  const { game, key } = useCaughtUp(opened);
  return <Game key={key} game={game} back={null} after={<PlayAgain onClick={again} />} />;
}

const slot = document.querySelector<HTMLMetaElement>("meta[name=wordtangle-puzzle]")!;

applyPreferences();
render(
  <>
    <Warnings />
    <SinglePage code={slot.content} />
  </>,
  document.getElementById("app")!,
);
