import { sharedValue } from "../ui/shared-value.ts";
import { isUsable, voiceFor } from "./voices.ts";

/** Slower than talk, for children and learners of the language. */
const RATE = 0.85;
const SLOW_RATE = 0.5;

/** The picture on a button that speaks. */
export const SPEAKER_ICON = "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = sharedValue(synthesis?.getVoices() ?? []);
// Voices may arrive late. Safari 15 takes no listeners here.
if (synthesis) synthesis.onvoiceschanged = () => voices.set(synthesis.getVoices());

/** A hook that gives a way to say text in a language; `null` if the device has no voice for it. */
export function useVoice(language: string): ((text: string, slowly?: boolean) => void) | null {
  const voice = voiceFor(voices.use(), language);
  if (!voice) return null;
  return (text, slowly) => {
    hush();
    const utterance = new SpeechSynthesisUtterance(text);
    const rate = slowly ? SLOW_RATE : RATE;
    synthesis!.speak(Object.assign(utterance, { voice, lang: voice.lang, rate }));
  };
}

/** Stops whatever is being said. */
export function hush(): void {
  synthesis?.cancel();
}

/** A hook that gives the language of each voice that may be used. */
export function useSpokenLanguages(): string[] {
  return voices.use().flatMap((voice) => (isUsable(voice) ? voice.lang.replace("_", "-") : []));
}
