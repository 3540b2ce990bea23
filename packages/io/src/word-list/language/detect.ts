import { shareOf } from "../sheet.ts";
import { nameKey } from "../table/header-words.ts";
import { ALPHABETS } from "./alphabets.ts";
import { LANGUAGE_NAMES } from "./names.ts";

const SAMPLE = 1_000;
/** Fewer words than this with a language's own letters could be names, or borrowed. */
const TELLING_SHARE = 0.15;
/** Scripts that, in a school's list, name their language. Japanese comes before Chinese. */
const SCRIPTS: readonly (readonly [string, RegExp, number])[] = [
  ["ja", /[\p{sc=Hiragana}\p{sc=Katakana}]/u, 0.1],
  ["ko", /\p{sc=Hangul}/u, 0.5],
  ["el", /\p{sc=Greek}/u, 0.5],
  ["he", /\p{sc=Hebrew}/u, 0.5],
  ["th", /\p{sc=Thai}/u, 0.5],
];
const TURKISH_ONLY = /[ıİğĞ]/;

/**
 * The language of some answers, as a BCP 47 tag, where their letters leave only one. English, and
 * lists that several languages could have spelled, give `undefined`.
 */
export function detectLanguage(answers: readonly string[]): string | undefined {
  const sample = answers.slice(0, SAMPLE).map((answer) => answer.slice(0, 100));
  const script = SCRIPTS.find(
    ([, letter, least]) => shareOf(sample, (each) => letter.test(each)) > least,
  );
  if (script) return script[0];
  const special = sample.map(
    (answer) =>
      answer
        .replaceAll("İ", "ı")
        .toLowerCase()
        .match(/(?![a-z])\p{L}/gu) ?? [],
  );
  const telling = special.filter((letters) => letters.length > 0);
  // No other language has a dotless ı, so one such word is enough in a short list.
  const least = sample.some((answer) => /ı/.test(answer)) ? 1 : 2;
  if (telling.length < Math.max(least, TELLING_SHARE * sample.length)) return undefined;
  const letters = [...new Set(telling.flat())];
  const fitting = Object.keys(ALPHABETS).filter((tag) =>
    letters.every((letter) => ALPHABETS[tag]!.letters.includes(letter)),
  );
  // Azerbaijani and Persian would have shown letters that their larger neighbours lack.
  const [likeliest] = fitting;
  const isOnly = fitting.length === 1 || ["tr,az", "ar,fa"].includes(fitting.join());
  return isOnly && likeliest !== "nl" ? likeliest : undefined;
}

/**
 * The language that a column's header names. English needs no tag, and Dutch is never guessed,
 * since IJ on one tile is the author's choice.
 */
export function languageNamed(header: string): string | undefined {
  const words = nameKey(header).split(" ");
  const tag = Object.keys(LANGUAGE_NAMES).find(
    (each) =>
      words.join() === each ||
      LANGUAGE_NAMES[each]!.split(" ").some((name) => words.includes(name)),
  );
  return tag === "en" || tag === "nl" ? undefined : tag;
}

/** Whether answers in no known language may be Turkish, in a way that would change their capitals. */
export function mayBeTurkish(answers: readonly string[]): boolean {
  const sample = answers.slice(0, SAMPLE);
  return (
    sample.some((answer) => TURKISH_ONLY.test(answer)) &&
    sample.some((answer) => answer.includes("i"))
  );
}
