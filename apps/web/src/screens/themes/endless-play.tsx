import { type Difficulty, InputError } from "@wordtangle/core";
import { THEMES } from "@wordtangle/io/themes";
import type { JSX } from "preact";
import { progress } from "../../platform/progress.ts";
import { remote } from "../../platform/workers/remote.ts";
import { Icon } from "../../ui/icon.tsx";
import { difficultyWord } from "../../ui/names.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { Waiting } from "../../ui/waiting.tsx";
import { t } from "../../ui/words.ts";
import { SavedGameScreen } from "../play/saved-game.tsx";
import { useKeptGame } from "../play/use-kept-game.ts";
import SharePuzzle from "../share/share-puzzle.tsx";
import { slugOf } from "./slug.ts";
import type { ThemesApi } from "./themes.worker.ts";
import ThemesWorker from "./themes.worker.ts?worker";

const themes = remote<ThemesApi>(() => new ThemesWorker());

/** One fresh game after another, on one theme or, without a `slug`, on any. */
export function EndlessPlay(props: {
  difficulty: Difficulty;
  slug?: string;
  resume?: string;
}): JSX.Element {
  const { difficulty, slug } = props;
  const { value, error, again } = useKeptGame(async () => {
    const theme = THEMES.find((title) => slugOf(title) === slug);
    if (slug && !theme) throw new InputError(t("There is no such theme."));
    const context = { level: difficulty, theme: slug ?? "" };
    const game = await progress.begin(await themes("deal", { theme, difficulty }), { context });
    await game.save();
    return game;
  }, props.resume);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value) return <Waiting>{t("Tangling the words…")}</Waiting>;
  const after = (
    <>
      <button type="button" class="button" onClick={again}>
        {t("Next puzzle")}
        <Icon name="next" />
      </button>
      <SharePuzzle puzzle={value.record.puzzle} />
    </>
  );
  return (
    <SavedGameScreen
      key={value.record.id}
      game={value}
      language="en"
      subtitle={t("Endless · {difficulty}", { difficulty: difficultyWord(difficulty) })}
      after={after}
    />
  );
}
