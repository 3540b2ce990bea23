import type { SpellMove } from "@wordtangle/core";
import { type AskingView, SpellRun } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { TIME_TO_READ, useApplause, usePlay } from "../../../games/common/use-play.ts";
import { SpellQuestion } from "../../../games/spell/spell-question.tsx";
import { t } from "../../../ui/words.ts";
import type { StepProps } from "./step.ts";

/** Words to write from memory, for as long as one follows another. */
export function SpellStep(props: StepProps): JSX.Element {
  const { practice } = props;
  const [run] = useState(() => new SpellRun(practice.session));
  const play = usePlay<SpellMove, SpellMove, AskingView>(run, {
    game: { save: async () => void (await practice.save()) },
    onMove: props.onProgress,
  });
  const { view } = play;
  const end = view.status === "playing" ? null : view;
  const isPast = !useApplause(end, view.skipped ? TIME_TO_READ : undefined).holds(end) && !!end;
  useLayoutEffect(() => void (isPast && props.showNext()), [isPast]);
  return (
    <SpellQuestion
      // The last clue stays under its word, so that the card does not go blank.
      play={{ ...play, view: { ...view, clue: view.asked.clue } }}
      text={end ? "" : view.asked.text}
      languages={props.languages}
      keys={view.keys}
      place={view.again ? t("Once more") : t("What is the word?")}
      takeFocus
      skipsFreely
    >
      {!end && props.asideButton(view.asked)}
    </SpellQuestion>
  );
}
