// The short names of emoji in each language that Emojibase has, a line for each emoji.
import { createRequire } from "node:module";
import { packText } from "../../src/clues/packed-text.ts";
import { writeModule } from "./write-module.ts";

interface Emoji {
  readonly hexcode: string;
  readonly emoji: string;
  readonly label: string;
  readonly group?: number;
  readonly version: number;
}

const LANGUAGES =
  "bn da de en en-gb es es-mx et fi fr hi hu it ja ko lt ms nb nl pl pt ru sv th uk vi zh zh-hant";
/** Parts of other emoji, symbols and flags. The sign called Cancer is no picture of that word. */
const NO_PICTURES = [2, 8, 9];
/** Later emoji are empty boxes on many school devices. */
const NEWEST_VERSION = 12;
const UNFIT = ["1F595", "1F6AC", "1F52B"];
/** Nobody lists "woman in steamy room" as a word. */
const SHORT_NAME = /^[^\s:,]+(?: [^\s:,]+)?$/;

const read = (language: string): Emoji[] =>
  createRequire(import.meta.url)(`emojibase-data/${language}/data.json`);

const pictures = read("en").filter(
  ({ hexcode, group, version }) =>
    group !== undefined &&
    !NO_PICTURES.includes(group) &&
    version <= NEWEST_VERSION &&
    !UNFIT.includes(hexcode) &&
    !hexcode.includes("200D"),
);

function namesIn(language: string): string {
  const labels = new Map(read(language).map(({ hexcode, label }) => [hexcode, label]));
  const names = pictures.map(({ hexcode }) => (labels.get(hexcode) ?? "").normalize("NFC"));
  return packText(
    names.map((name) => (SHORT_NAME.test(name) ? name.toLowerCase() : "")).join("\n"),
  );
}

writeModule("pictures", {
  EMOJI: pictures.map(({ emoji }) => emoji),
  LANGUAGES: LANGUAGES.split(" "),
  NAMES: LANGUAGES.split(" ").map(namesIn),
});
