import { message, refuse } from "@wordtangle/core";
import { SHEET_WORDINGS } from "../../generated/sheet-wordings.ts";
import { quoted } from "../../text/printable.ts";
import type { Warn } from "../messages.ts";
import type { TextDirection } from "../page.ts";
import { wording as en } from "./en.ts";
import type { CountedPhrases, FullWording, LaterPhrases, Phrases } from "./wording.ts";

const WORDINGS: Readonly<Record<string, FullWording>> = { en, ...JSON.parse(SHEET_WORDINGS) };

/** The languages that a sheet's headings and instructions come in. */
export const SHEET_LOCALES: readonly string[] = Object.keys(WORDINGS).sort();

type AllPhrases = Phrases & LaterPhrases;
type Values<Names extends readonly string[]> = Readonly<Record<Names[number], string | number>>;

/** What a sheet says, in one language. */
export class Locale {
  readonly language: string;
  readonly direction: TextDirection;
  readonly example: FullWording["example"];
  readonly #wording: FullWording;

  constructor(language: string, wording: FullWording) {
    this.language = language;
    this.direction = wording.direction;
    this.example = wording.example;
    this.#wording = wording;
  }

  say<Key extends keyof AllPhrases>(
    key: Key,
    ...[values]: AllPhrases[Key] extends [] ? [] : [Values<AllPhrases[Key]>]
  ): string {
    return filled(this.#wording[key], values ?? {});
  }

  sayCounted<Key extends keyof CountedPhrases>(
    key: Key,
    values: Values<CountedPhrases[Key]> & { readonly count: number },
  ): string {
    const forms: FullWording[keyof CountedPhrases] = this.#wording[key];
    const category = new Intl.PluralRules(this.language).select(values.count);
    return filled(forms[category] ?? forms.other, values);
  }
}

// Numbers stay in the digits that the grid's tiles are numbered in.
function filled(phrase: string, values: Values<string[]>): string {
  return phrase.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** The wording for a BCP 47 tag's language. Where there is none, it warns and gives English. */
export function localeFor(tag: string, warn: Warn): Locale {
  let language = languageOf(tag);
  if (!SHEET_LOCALES.includes(language)) {
    const english = `Sheets have no wording in ${quoted(tag)}, so the headings are in English. They come in: ${SHEET_LOCALES.join(", ")}.`;
    warn(message("sheet.no-wording", { locale: tag, locales: SHEET_LOCALES }, english));
    language = "en";
  }
  return new Locale(language, WORDINGS[language]!);
}

function languageOf(tag: string): string {
  try {
    return new Intl.Locale(tag.replace("_", "-")).language;
  } catch {
    const locale = String(tag);
    const english = `${quoted(locale)} is not a language tag, such as en or pt-BR.`;
    return refuse("sheet.bad-locale", { locale }, english);
  }
}
