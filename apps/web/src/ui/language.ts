import { LANGUAGES } from "virtual:languages";
import type { Words } from "./catalogue.ts";
import type { LessonWords } from "./language-file.ts";
import { speakWith } from "./say.ts";
import { sharedValue } from "./shared-value.ts";
import { phraseWith } from "./words.ts";

/** The part of a language that teachers' screens need, with the lessons' puzzles. */
interface Teaching extends Words {
  readonly lessons?: LessonWords;
  readonly url?: string;
}

/** The part that Home and the games need. */
export interface Playing extends Words {
  readonly direction?: "ltr" | "rtl";
  readonly spelling?: () => Promise<Words & { readonly url?: string }>;
  readonly teaching?: () => Promise<Teaching>;
  readonly url?: string;
}

/** Each part is loaded with those before it. */
export type Part = "playing" | "spelling" | "teaching";

/** The tag of the language in use. It is set once that language can be drawn. */
export const language = sharedValue("en");

/** A set's or a host's `fixed` language comes first, then the one `chosen` in Settings. */
export const wishes: { fixed?: string; chosen?: string } = {};

const needed = new Set<Part>();

function wanted(): string {
  return (
    [wishes.fixed, wishes.chosen, ...navigator.languages]
      .map((tag) => `${tag}`.toLowerCase().split(/[-_]/)[0]!)
      .find((tag) => tag === "en" || LANGUAGES[tag]) ?? "en"
  );
}

/**
 * Puts the wanted language in use, with this part of it and every part asked for before. It gives
 * false if they cannot be fetched, and the interface then stays as it was.
 */
export async function loadLanguage(part: Part = "playing"): Promise<boolean> {
  const { size } = needed.add(part);
  const tag = wanted();
  try {
    const load = LANGUAGES[tag];
    const [playing, lingui] = load ? await Promise.all([load(), import("./catalogue.ts")]) : [];
    const teaches = needed.has("teaching");
    const later = await Promise.all([
      (teaches || needed.has("spelling")) && playing?.spelling?.(),
      teaches && playing?.teaching?.(),
    ]);
    // Another language or part may have been asked for meanwhile.
    if (tag !== wanted() || size < needed.size) return loadLanguage();
    const parts = [playing, ...later].flatMap((each) => each || []);
    const { phrases = {}, catalogue = {} } = lingui?.wordingOf(tag, parts) ?? {};
    const lang = playing ? tag : "en-GB";
    phraseWith(lang, phrases);
    speakWith(catalogue);
    Object.assign(document.documentElement, { lang, dir: playing?.direction ?? "ltr" });
    if (tag !== language.get()) language.set(tag);
    return true;
  } catch {
    return false;
  }
}
