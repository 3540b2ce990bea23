import type { JSX } from "preact";
import { SPEAKER_ICON, useVoice } from "../../platform/speech.ts";
import { IconButton } from "../../ui/icon.tsx";

/** A button that says some text. It is there only if the device has a voice for the language. */
export function ReadAloud(props: {
  label: string;
  text: string;
  language: string;
}): JSX.Element | null {
  const { label, text } = props;
  const speak = useVoice(props.language);
  if (!speak || !text) return null;
  return <IconButton icon={{ path: SPEAKER_ICON }} label={label} onClick={() => speak(text)} />;
}
