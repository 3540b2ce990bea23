import "./young.css";
import type { SetRun } from "@wordtangle/core";
import { spokenAnswer, stickerOf, wordsToSay } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SPEAKER_ICON, useVoice } from "../../platform/speech.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** The last word has this long to be admired before the next is said, in milliseconds. */
const PAUSE = 900;

/** Says each word to a young reader as it comes, and again at a press. */
export function HearWord({ run, language }: { run: SetRun; language: string }): JSX.Element | null {
  const speak = useVoice(language);
  const text = wordsToSay(run)
    .map((word) => spokenAnswer(word.text, language))
    .join(". ");
  useEffect(() => {
    if (!speak || !text) return;
    const timer = setTimeout(() => speak(text), PAUSE);
    return () => clearTimeout(timer);
  }, [text, !speak]);
  if (!speak || !text) return null;
  return (
    <button
      type="button"
      class="button primary hear-word"
      aria-label={t("Hear the word")}
      onClick={() => speak(text)}
    >
      <Icon path={SPEAKER_ICON} />
      <span>{t("Hear the word")}</span>
    </button>
  );
}

/** What a young reader gets for reaching the end. */
export function Sticker({ run }: { run: SetRun }): JSX.Element | null {
  const sticker = stickerOf(run);
  if (!sticker) return null;
  return (
    <figure class="sticker">
      <span>{sticker}</span>
      <figcaption>{t("A sticker for you!")}</figcaption>
    </figure>
  );
}
