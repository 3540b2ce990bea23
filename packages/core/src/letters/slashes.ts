// A slash mostly parts alternatives, as in "big/large". In "km/h" it is part of the word.
import { mainForm } from "./written.ts";

const UNIT = "(?:[kcm]?m|[km]?g|[md]?l|mol|mi|ft|[kmg]b(?:it)?|h|hr|min|sec|s|к?м|ч|с)[23²³]?";
const RATE = /* @__PURE__ */ new RegExp(`^\\d*${UNIT}(?:/${UNIT})+$`, "i");
/** Two short runs of capitals, of which one has no vowel and so is no word: AC/DC, but not HE/SHE. */
const INITIALS = /^(?=[^AEIOUY]+\/|.*\/[^AEIOUY]+$)[A-Z]{2,3}\/[A-Z]{2,3}$/;
/** Nothing in their shape tells these from "he/she" or "o/a". */
const SET_PHRASE = /^(?:and\/or|et\/ou|und\/oder|en\/of|e\/ou|[yeicw]\/o|n\/a|a\/c)$/i;
/** No word has a control character, so this can stand for a slash while the rest are split at. */
const STAND_IN = "\0";

/** The forms that `split` makes of text, when it is not shown the slashes that belong to a word. */
export function keepingSlashes(text: string, split: (text: string) => string[]): string[] {
  const hidden = text.replace(/[\p{L}\p{N}/]+/gu, (run) =>
    [RATE, INITIALS, SET_PHRASE].some((kind) => kind.test(run))
      ? run.replaceAll("/", STAND_IN)
      : run,
  );
  return hidden === text
    ? split(text)
    : split(hidden).map((form) => form.replaceAll(STAND_IN, "/"));
}

/** What a learner writes or hears of a written word: its `mainForm`, but with all of "km/h". */
export function spelledForm(text: string): string {
  return keepingSlashes(text, (hidden) => [mainForm(hidden)])[0]!;
}
