import { sharedValue } from "../ui/shared-value.ts";
import { isUsable, voiceFor } from "./voices.ts";

/** Slower than talk, for children and learners of the language. */
const RATE = 0.85;

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = sharedValue(synthesis?.getVoices() ?? []);
// Voices may arrive late. Safari 15 takes no listeners here.
if (synthesis) synthesis.onvoiceschanged = () => voices.set(synthesis.getVoices());

/** A hook that gives a way to say text in a language; `null` if the device has no voice for it. */
export function useVoice(language: string): ((text: string) => void) | null {
  const voice = voiceFor(voices.use(), language);
  if (!voice) return null;
  return (text) => {
    hush();
    const utterance = new SpeechSynthesisUtterance(text);
    synthesis!.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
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
