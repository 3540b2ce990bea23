import "../../../games/common/game.css";
import "../../../games/common/lower-case.css";
import "../../../ui/link-button.css";
import type { PracticeMove, PracticeView, PracticeWord } from "@wordtangle/core";
import { practiceLanguages, suitsSmallLetters } from "@wordtangle/io/internal/practice";
import type { KeptPractice } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { Page } from "../../../ui/page.tsx";
import { interfaceLanguage, rich, t } from "../../../ui/words.ts";
import { wordsRoute } from "../routes.ts";
import { subtitleOf, titleOf } from "../wording.ts";
import { BoardStep } from "./board-step.tsx";
import { Done } from "./done.tsx";
import { Handover } from "./handover.ts";
import { Meet } from "./meet.tsx";
import { SpellStep } from "./spell-step.tsx";
import type { StepProps } from "./step.ts";

const STEPS: Record<PracticeView["step"], (props: StepProps) => JSX.Element> = {
  meet: Meet,
  jumble: BoardStep,
  tangle: BoardStep,
  spell: SpellStep,
  done: Done,
};

/** A session, one step after another under a thin bar of progress. */
export function Session({ practice }: { practice: KeptPractice }): JSX.Element {
  const { session, list } = practice;
  // The session is a step ahead of the screen while the last one's end is shown.
  const [view, setView] = useState(session.getView());
  const [isRepeat, setRepeat] = useState(false);
  const [progress, setProgress] = useState(view.progress);
  const [aside, setAside] = useState<PracticeWord>();
  const isSaving = useRef(false);
  const languages = useMemo(() => practiceLanguages(list, interfaceLanguage()), []);
  const isSmall = useMemo(() => suitsSmallLetters(list), []);

  const onProgress = (): void => {
    setProgress(session.getView().progress);
    setAside(undefined);
  };
  const showNext = (): void => {
    const next = session.getView();
    setRepeat(next.step === view.step);
    setView(next);
    onProgress();
  };
  const play = async (move: PracticeMove): Promise<void> => {
    if (isSaving.current) return;
    isSaving.current = true;
    await practice.play(move);
    isSaving.current = false;
    showNext();
  };
  const putAside = async (word: PracticeWord): Promise<void> => {
    await play({ type: "set-aside", key: word.key });
    setAside(word);
  };

  const Step = STEPS[view.step];
  const isDone = view.step === "done";
  const percent = progress.toLocaleString(interfaceLanguage(), { style: "percent" });
  return (
    <Page
      title={titleOf(list)}
      subtitle={subtitleOf(practice.learner, list.reverse)}
      class={`game-page practice-session${isSmall ? " lower-case" : ""}`}
      tools={<IconButton icon="chart" label={t("Your words")} href={wordsRoute(practice.id)} />}
    >
      {!isDone && <progress value={progress} aria-hidden="true" />}
      <div class="muted center" role="status">
        {aside && (
          <>
            {rich("{word} is set aside.", {
              word: <bdi lang={languages.answers}>{aside.text}</bdi>,
            })}{" "}
            <button
              type="button"
              class="link-button"
              onClick={() => play({ type: "bring-back", key: aside.key })}
            >
              {t("Undo")}
            </button>
          </>
        )}
      </div>
      {/* A rest between two text fields would close a phone's keyboard. */}
      <Handover key={view.turn} atOnce={view.step === "spell" && isRepeat}>
        {/* In place of the bar, whose every change would be called out. It comes first because
            Orca may move silently to what does, and would then not announce the result. */}
        <p class="unseen">{`${t("Today’s session")}: ${percent}`}</p>
        <Step
          practice={practice}
          view={view}
          isRepeat={isRepeat}
          languages={languages}
          play={play}
          onProgress={onProgress}
          showNext={showNext}
          asideButton={(word) => (
            <button type="button" class="tool" onClick={() => putAside(word)}>
              <Icon path="M3 5h18v4H3zm2 4v10h14V9m-9 4h4" />
              {t("Set this word aside")}
            </button>
          )}
        />
      </Handover>
    </Page>
  );
}
