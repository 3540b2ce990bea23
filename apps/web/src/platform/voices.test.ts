import { expect, it } from "vitest";
import { voiceFor } from "./voices.ts";

const voice = (lang: string, more = {}) => ({ lang, localService: true, default: false, ...more });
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
