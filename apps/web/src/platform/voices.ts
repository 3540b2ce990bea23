type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

/** Android writes `es_ES`, and still uses some codes that were withdrawn. */
const RENAMED: Readonly<Record<string, string>> = { iw: "he", in: "id", no: "nb" };

function partsOf(tag: string): [language: string, rest: string] {
  const [language = "", ...rest] = tag.toLowerCase().split(/[-_]/);
  return [RENAMED[language] ?? language, rest.join("-")];
}

/**
 * The best voice of a language that runs on the device. Any other would send the text to a server,
 * or teach a wrong pronunciation.
 */
export function voiceFor<V extends Voice>(voices: readonly V[], tag: string): V | undefined {
  const [language, region] = partsOf(tag);
  const fitting = voices.filter(
    ({ lang, localService }) => localService && partsOf(lang)[0] === language,
  );
  const from = (wanted: string): V[] => fitting.filter(({ lang }) => partsOf(lang)[1] === wanted);
  const best = [from(region), fitting].find(({ length }) => length > 0) ?? [];
  return best.find((voice) => voice.default) ?? best[0];
}
