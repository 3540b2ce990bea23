import "../ui/base.css";
import type { KeptGame } from "@wordtangle/io";
import { isSetCode, readSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { Game } from "../games/game.tsx";
import Summary from "../screens/embed/summary.tsx";
import { openCode } from "../screens/link/open-code.ts";
import { PlayAgain } from "../screens/play/play-again.tsx";
import { useCaughtUp } from "../screens/play/use-caught-up.ts";
import { useKeptGame } from "../screens/play/use-kept-game.ts";
import { deviceKeeper } from "../screens/set/keeper.ts";
import { openSet, PlaySet } from "../screens/set/play-set.tsx";
import { scormKeeper } from "../screens/set/scorm-keeper.ts";
import { loadLanguage } from "../ui/language.ts";
import { Page } from "../ui/page.tsx";
import { sayError } from "../ui/say.ts";
import { useAsync } from "../ui/use-async.ts";
import { Waiting } from "../ui/waiting.tsx";
import { warn } from "../ui/warnings.tsx";
import { t } from "../ui/words.ts";
import { start } from "./start.tsx";

/** The page's one puzzle. There is no app around it, so nothing links away. */
function SinglePage({ code }: { code: string }): JSX.Element {
  const { value: game, error, again } = useKeptGame(() => openCode(code));
  if (error) {
    return <Failure message={code ? sayError(error) : t("This page has no puzzle in it.")} />;
  }
  if (!game) return <Waiting back={null}>{t("Opening the puzzle…")}</Waiting>;
  return <Playing key={game.record.id} opened={game} again={again} />;
}

/** The page's set. In a SCORM package it is kept by the learning platform. */
function SetPage({ code, scorm }: { code: string; scorm: boolean }): JSX.Element {
  const { value: opened, error } = useAsync(async () => {
    const set = readSetCode(code);
    const platform = scorm ? scormKeeper(set) : null;
    if (scorm && !platform)
      warn(t("Your school’s site is not connected. Hand in your code at the end."));
    return openSet(set, platform ?? deviceKeeper(set));
  }, []);
  if (error) return <Failure message={sayError(error)} />;
  return opened ? (
    <PlaySet opened={opened} />
  ) : (
    <Waiting back={null}>{t("Opening the games…")}</Waiting>
  );
}

function Failure({ message }: { message: string }): JSX.Element {
  return (
    <Page title={t("In a tangle")} back={null}>
      <p class="card center" role="alert">
        {message}
      </p>
    </Page>
  );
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

const slot = document.querySelector<HTMLMetaElement>("meta[name=wordtangle-puzzle]")!;

start(
  isSetCode(slot.content) ? (
    <SetPage code={slot.content} scorm={slot.hasAttribute("data-scorm")} />
  ) : (
    <SinglePage code={slot.content} />
  ),
);
// Sets and sharing are not lazy here, so nothing else asks for their words.
loadLanguage("spelling");
