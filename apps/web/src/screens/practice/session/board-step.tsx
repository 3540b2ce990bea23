import "../../set/set.css";
import { answerText, type GameView, type JumblePuzzle } from "@wordtangle/core";
import { spokenAnswer } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../../games/common/open-game.ts";
import { SayWord } from "../../../games/common/say-word.tsx";
import { Skip } from "../../../games/common/skip.tsx";
import { useBoardKeys } from "../../../games/common/use-board-keys.ts";
import PlainBoard from "../../../games/jumble/plain/plain-board.tsx";
import TangleBoard from "../../../games/tangle/tangle-board.tsx";
import { Skipped } from "../../set/skipping.tsx";
import { wantsQuiet } from "./meet.tsx";
import type { StepProps } from "./step.ts";

/** A word's Jumble, or the new words' grid. It has no ending, and gives way to the next step. */
export function BoardStep(props: StepProps): JSX.Element {
  const { practice, languages } = props;
  const playthrough = props.view.playthrough!;
  const [view, setView] = useState<GameView>(playthrough.getView());
  const [seen, setSeen] = useState(view);
  const game = useMemo(
    () => ({ record: {}, playthrough, save: async () => void (await practice.save()) }),
    [],
  );
  useBoardKeys();
  const skipped = view.kind === "tangle" && view !== seen && view.justSkipped && (
    <Skipped
      word={view.justSkipped}
      grid={view.grid}
      languages={languages}
      onClose={() => setSeen(view)}
    />
  );
  const shared: BoardProps = {
    game,
    takeFocus: true,
    teach: true,
    knowsKeys: props.isRepeat,
    quit: (quit) => <Skip free onSkip={() => quit({ skip: true })} />,
    ending: <GoOn isHeld={Boolean(skipped)} onPast={() => props.play({ type: "next" })} />,
    onMove(moved) {
      setView(moved);
      props.onProgress();
    },
  };
  return (
    <>
      {playthrough.kind === "jumble" && (
        <SpokenClue puzzle={playthrough.puzzle} language={languages.answers} />
      )}
      {playthrough.kind === "jumble" && <PlainBoard {...shared} playthrough={playthrough} />}
      {playthrough.kind === "tangle" && <TangleBoard {...shared} playthrough={playthrough} />}
      {skipped}
    </>
  );
}

/** A word with no clue is asked for by voice, as it will be at Spell. */
function SpokenClue(props: { puzzle: JumblePuzzle; language: string }): JSX.Element | null {
  const { puzzle, language } = props;
  if (puzzle.clue) return null;
  const text = spokenAnswer(answerText({ ...puzzle, answer: puzzle.solution }), language);
  return <SayWord text={text} language={language} isQuiet={wantsQuiet()} />;
}

/** Drawn in place of a game's ending. It goes on at once, unless a skipped word is being shown. */
function GoOn({ isHeld, onPast }: { isHeld: boolean; onPast(): void }): null {
  useLayoutEffect(() => void (isHeld || onPast()), [isHeld]);
  return null;
}
