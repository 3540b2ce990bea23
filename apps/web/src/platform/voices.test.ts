import { expect, it } from "vitest";
import { voiceFor } from "./voices.ts";

const voice = (lang: string, more = {}) => ({
  lang,
  name: "",
  voiceURI: "",
  localService: true,
  default: false,
  ...more,
});
const VOICES = [
  voice("fr-FR", { localService: false }),
  voice("en-US"),
  voice("en-AU", { default: true }),
  voice("en-GB"),
  voice("es_MX"),
  voice("iw-IL"),
];

it.each([
  ["en-GB", "en-GB"],
  ["en", "en-AU"],
  ["es-ES", "es_MX"],
  ["he", "iw-IL"],
  ["fr", undefined],
  ["e", undefined],
])("reads %s with the device's %s voice", (language, chosen) => {
  expect(voiceFor(VOICES, language)?.lang).toBe(chosen);
});

/** As WebKit lists them: each is the default, and a name may be translated. */
const APPLE = [
  ["en-US", "Albert", "speech.synthesis.voice.Albert"],
  ["en-US", "Malas noticias", "speech.synthesis.voice.BadNews"],
  ["en-US", "Fred", "speech.synthesis.voice.Fred"],
  ["en-AU", "Karen", "voice.compact.en-AU.Karen"],
  ["en-US", "Samantha", "voice.compact.en-US.Samantha"],
  ["es-ES", "Abuela", "eloquence.es-ES.Grandma"],
  ["es-ES", "Mónica", "voice.compact.es-ES.Monica"],
  ["es-MX", "Paulina", "voice.enhanced.es-MX.Paulina"],
  ["de-DE", "Anna", "voice.enhanced.de-DE.Anna"],
  ["de-DE", "Petra", "voice.premium.de-DE.Petra"],
  ["fi-FI", "Eddy", "eloquence.fi-FI.Eddy"],
  ["zh-HK", "Sinji", "voice.premium.zh-HK.Sinji"],
  ["zh-CN", "Tingting", "voice.compact.zh-CN.Tingting"],
].map(([lang, name, id]) => voice(lang!, { name, voiceURI: `com.apple.${id}`, default: true }));

it.each([
  ["en", "Samantha"],
  ["en-?", "Karen"],
  ["es", "Paulina"],
  ["es-ES", "Mónica"],
  ["de", "Petra"],
  ["fi", "Eddy"],
  ["zh", "Tingting"],
  ["zh-HK", "Sinji"],
])("reads %s with %s where every voice is the default", (language, chosen) => {
  expect(voiceFor(APPLE, language)?.name).toBe(chosen);
});

it("stays silent rather than use a novelty voice", () => {
  const jokes = [...APPLE.slice(0, 2), voice("en-GB", { name: "English (Great Britain)+Demonic" })];
  expect(voiceFor(jokes, "en")).toBeUndefined();
});
