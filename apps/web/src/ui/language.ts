import { LANGUAGES } from "virtual:languages";
import type { Catalogue } from "@wordtangle/core";
import type { LessonWords } from "./language-file.ts";
import { speakWith } from "./say.ts";
import { sharedValue } from "./shared-value.ts";
import { type Phrases, phraseWith } from "./words.ts";

/** A piece of a language's file, as build/languages/plugin.ts cuts it. */
export interface Part {
  readonly phrases: Phrases;
  readonly messages: Partial<Catalogue>;
  readonly lessons?: LessonWords;
  readonly url?: string;
}

/** The piece that Home needs. It leads to one for each game's board, and to the `rest`. */
export interface FirstPart extends Part {
  readonly direction: "ltr" | "rtl";
  readonly parts: Readonly<Record<string, () => Promise<Part>>>;
}

/** The tag of the language in use. It is set once that language can be drawn. */
export const language = sharedValue("en");

/** The languages asked for, which come before the browser's: by a set or a host, then in Settings. */
export const wishes: { fixed?: string; chosen?: string } = {};

const needed = new Set<string>();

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
export async function loadLanguage(part = ""): Promise<boolean> {
  const { size } = needed.add(part);
  const tag = wanted();
  try {
    const first = await LANGUAGES[tag]?.();
    const parts = [
      first,
      ...(await Promise.all([...needed].map((name) => first?.parts[name]?.()))),
    ];
    if (tag !== wanted() || size < needed.size) return loadLanguage();
    const lang = first ? tag : "en-GB";
    phraseWith(lang, Object.assign({}, ...parts.map((each) => each?.phrases)));
    speakWith(Object.assign({}, ...parts.map((each) => each?.messages)));
    Object.assign(document.documentElement, { lang, dir: first?.direction ?? "ltr" });
    if (tag !== language.get()) language.set(tag);
    return true;
  } catch {
    return false;
  }
}
