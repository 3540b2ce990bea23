import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SPEAKER_ICON, useVoice } from "../../platform/speech.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** The last word has this long to be admired before the next is said, in milliseconds. */
const PAUSE = 900;

/** Says each word as it comes, unless it is to be quiet, and again at a press. */
export function SayWord(props: {
  text: string;
  language: string;
  isQuiet?: boolean;
}): JSX.Element | null {
  const { text, language, isQuiet } = props;
  const speak = useVoice(language);
  useEffect(() => {
    if (!speak || !text || isQuiet) return;
    const timer = setTimeout(() => speak(text), PAUSE);
    return () => clearTimeout(timer);
  }, [text, !speak]);
  if (!speak || !text) return null;
  return (
    <button
      type="button"
      class="button primary hear-word"
      aria-label={t("Hear the word")}
      // The board keeps the focus, so that typing goes on.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => speak(text)}
    >
      <Icon path={SPEAKER_ICON} />
      <span>{t("Hear the word")}</span>
    </button>
  );
}
