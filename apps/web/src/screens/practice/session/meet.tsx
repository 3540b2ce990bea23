import { spokenAnswer } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ClueText } from "../../../games/common/clue-text.tsx";
import { lettersOf, showAllOf, WordTiles } from "../../../games/spell/word-tiles.tsx";
import { speltOut } from "../../../games/spell/wording.ts";
import { deviceNotes } from "../../../platform/notes.ts";
import { hush, SPEAKER_ICON, useVoice } from "../../../platform/speech.ts";
import { Icon } from "../../../ui/icon.tsx";
import { t } from "../../../ui/words.ts";
import type { StepProps } from "./step.ts";

const QUIET = "wordtangle-practice-quiet";
const MUTED_ICON = "M4 9v6h4l5 4V5L8 9zm13 1 4 4m0-4-4 4";

/** Whether the learner has asked that no word be said unbidden. */
export const wantsQuiet = (): boolean => Boolean(deviceNotes.read(QUIET));

/** A new word with its clue, said aloud unless the learner has asked for quiet. */
export function Meet({ view, languages, play, asideButton }: StepProps): JSX.Element {
  const word = view.word!;
  const speak = useVoice(languages.answers);
  const say = (): void => speak?.(spokenAnswer(word.text, languages.answers));
  const [isQuiet, setQuiet] = useState(wantsQuiet);
  useEffect(() => {
    if (!isQuiet) say();
    return hush;
  }, [isQuiet, !speak]);
  const toggle = (): void => {
    deviceNotes.write(QUIET, isQuiet ? null : "yes");
    setQuiet(!isQuiet);
  };
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current!.focus({ preventScroll: true, focusVisible: false }), []);
  const id = useId();
  const letters = lettersOf(word.text);
  const isOnTiles = showAllOf(letters, word.text);
  return (
    <div class="play practice-meet">
      <section class="card center">
        <div id={id}>
          <h2 class="eyebrow sentence">{t("New word")}</h2>
          <WordTiles letters={letters} language={languages.answers} class="settling" />
          <p class={isOnTiles ? "sentence unseen" : "sentence"} dir="auto" lang={languages.answers}>
            {word.text}
          </p>
          <p class="sentence unseen">{speltOut(letters)}</p>
          <p class="clue" dir="auto" lang={languages.clues}>
            <ClueText clue={word.clue} />
          </p>
        </div>
        {speak && (
          <div class="row">
            <button type="button" class="tool" onClick={say}>
              <Icon path={SPEAKER_ICON} />
              {t("Hear the word")}
            </button>
            <button type="button" class="tool" aria-pressed={isQuiet} onClick={toggle}>
              <Icon path={MUTED_ICON} />
              {t("Stay quiet")}
            </button>
          </div>
        )}
      </section>
      {asideButton(word)}
      <div class="practice-meet-buttons">
        <button type="button" class="button" onClick={() => play({ type: "known" })}>
          {t("I know it")}
        </button>
        <button
          ref={next}
          type="button"
          class="button primary"
          aria-describedby={id}
          onClick={() => play({ type: "next" })}
        >
          {t("Learn it")}
        </button>
      </div>
    </div>
  );
}
