import type { GameView, SetRun } from "@wordtangle/core";
import { classGame, isTest, spokenClue } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../games/common/open-game.ts";
import { Skip } from "../../games/common/skip.tsx";
import { Game } from "../../games/game.tsx";
import { hush } from "../../platform/speech.ts";
import { t } from "../../ui/words.ts";
import type { Keeper } from "./keeper.ts";
import { Progress } from "./progress.tsx";
import { ReadAloud } from "./read-aloud.tsx";
import { Skipped } from "./skipping.tsx";
import { WordBank } from "./word-bank.tsx";
import { languagesIn, marksText, titleOfSet } from "./wording.ts";
import { HearWord } from "./young.tsx";

function skipButton({ set }: SetRun, view: GameView): BoardProps["quit"] {
  if ("canSkip" in view) return (quit) => <Skip onSkip={() => quit({ skip: true })} />;
  if (set.settings.skipping && classGame(view).oneWord)
    return (quit) => <Skip onSkip={() => quit()} />;
}

/** A game with a word skipped is lost by its rules, but most of it may have gone well. */
function headlineOf(run: SetRun, game: number): string | undefined {
  const { found, of } = run.marks(game);
  return found > 0 && found < of ? t("Good try!") : undefined;
}

/** The run's first unfinished game, which stays until the pupil leaves its ending. */
export function SetGame(props: {
  run: SetRun;
  keeper: Keeper;
  onPause: () => void;
  onHandIn: () => void;
  onNext: () => void;
}): JSX.Element {
  const { run, keeper } = props;
  const { set } = run;
  const [{ index, playthrough }] = useState(run.current!);
  const [view, setView] = useState<GameView>(playthrough.getView());
  const [seen, setSeen] = useState(view);
  const game = useMemo(() => ({ record: {}, playthrough, save: () => keeper.save(run) }), []);
  const languages = useMemo(() => languagesIn(set)(index), []);
  const open = view.status === "playing" ? classGame(view).openClues(view) : [];
  const clues = open.map(spokenClue).filter(Boolean).join(". ");
  const { lowerCase, young } = set.settings;
  useEffect(() => hush, [clues]);
  const place = t("Game {game} of {games}", { game: index + 1, games: set.games.length });
  return (
    <div class={`set-game${lowerCase ? " lower-case" : ""}${young ? " young" : ""}`}>
      <Game
        game={game}
        title={titleOfSet(set)}
        subtitle={set.games.length > 1 ? `\u2068${run.name}\u2069 · ${place}` : run.name}
        back={props.onPause}
        tools={<ReadAloud label={t("Hear the clue")} text={clues} language={languages.clues} />}
        knowsKeys={set.games[index - 1]?.kind === playthrough.kind}
        quit={skipButton(run, view)}
        headline={headlineOf(run, index)}
        summary={
          // A test's own ending is its score.
          !isTest(playthrough.puzzle) && (
            <p class="set-score">{t("Score: {marks}", { marks: marksText(run.marks(index)) })}</p>
          )
        }
        onMove={setView}
        after={
          <button type="button" class="button primary" onClick={props.onNext}>
            {run.current ? t("Next game") : t("Finish")}
          </button>
        }
      >
        <div class="set-strip">
          <Progress run={run} />
          {view.status === "playing" && <HearWord run={run} language={languages.answers} />}
          <button type="button" class="button" onClick={props.onHandIn}>
            {t("Hand in")}
          </button>
        </div>
        {view.status === "playing" && (
          <WordBank run={run} game={index} language={languages.answers} />
        )}
      </Game>
      {"justSkipped" in view && view.justSkipped && view !== seen && (
        <Skipped
          word={view.justSkipped}
          grid={view.light?.lastWord ?? view.grid}
          languages={languages}
          onClose={() => setSeen(view)}
        />
      )}
    </div>
  );
}
