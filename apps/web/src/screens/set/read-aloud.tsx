import type { JSX } from "preact";
import { useVoice } from "../../platform/speech.ts";
import { Icon } from "../../ui/icon.tsx";

const SPEAKER_ICON = "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";

/** A button that says some text. It is there only if the device has a voice for the language. */
export function ReadAloud(props: {
  label: string;
  text: string;
  language: string;
}): JSX.Element | null {
  const { label, text } = props;
  const speak = useVoice(props.language);
  if (!speak || !text) return null;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      onClick={() => speak(text)}
    >
      <Icon path={SPEAKER_ICON} />
    </button>
  );
}
