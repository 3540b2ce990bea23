import { shareOf } from "../collections.ts";
import { ALPHABETS } from "./alphabets.ts";
import { tagNamed } from "./header-words.ts";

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
/** Scripts that many languages share, by the codes that `Intl` gives them. */
const SHARED_SCRIPTS: Readonly<Record<string, RegExp>> = {
  Latn: /\p{sc=Latin}/u,
  Cyrl: /\p{sc=Cyrillic}/u,
  Arab: /\p{sc=Arabic}/u,
  Deva: /\p{sc=Devanagari}/u,
  Hans: /\p{sc=Han}/u,
};
/** Short words that clues are full of. One that two of these languages share counts for both. */
const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: "a an the of to in it is and or that with for you on",
  es: "a el la los las un una de del que en y con para por se es no",
  fr: "a le la les un une de du des que qui en et dans pour avec se est on il",
  de: "der die das ein eine und ist mit von zu in an man nicht im auf es",
  it: "a il lo la le gli un una di del della che in e con per si è",
  pt: "a o os as um uma de do da que em no na e com para por se é",
  nl: "de het een en van is in met je dat die op voor",
};
/** How many more of its common words a language needs than any other. */
const LEAD = 2;
const TURKISH_ONLY = /[ıİğĞ]/;

/**
 * The language of some answers, as a BCP 47 tag, where their letters leave only one. English, and
 * lists that several languages could have spelled, give `undefined`. With `prose`, as for clues, the
 * commonest words are weighed first, and these can show English too.
 */
export function detectLanguage(
  answers: readonly string[],
  options: { readonly prose?: boolean } = {},
): string | undefined {
  const sample = answers.slice(0, SAMPLE).map((answer) => answer.slice(0, 100));
  // Words come first: English clues may quote an answer's foreign letters.
  return (options.prose && byCommonWords(sample)) || byLetters(sample);
}

function byCommonWords(sample: readonly string[]): string | undefined {
  const words = sample.flatMap((text) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
  const [best, next] = Object.entries(COMMON_WORDS)
    .map(([tag, listed]) => {
      const common = new Set(listed.split(" "));
      return { tag, hits: words.filter((word) => common.has(word)).length };
    })
    .sort((a, b) => b.hits - a.hits);
  return best!.hits >= next!.hits + LEAD ? best!.tag : undefined;
}

function byLetters(sample: readonly string[]): string | undefined {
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
    letters.every((letter) => ALPHABETS[tag]!.includes(letter)),
  );
  // Azerbaijani and Persian would have shown letters that their larger neighbours lack.
  const [likeliest] = fitting;
  const isOnly = fitting.length === 1 || ["tr,az", "ar,fa"].includes(fitting.join());
  return isOnly && likeliest !== "nl" ? likeliest : undefined;
}

/**
 * For text that shows no language of its own: the first candidate that is written in its script, or
 * else that script's commonest language. `und`, which no voice speaks, stands for unknown.
 */
export function likelyLanguage(
  texts: readonly string[],
  candidates: readonly (string | undefined)[],
): string {
  const letters = texts.join("").match(/\p{L}/gu) ?? [];
  const script = Object.keys(SHARED_SCRIPTS).find(
    (code) => shareOf(letters, (letter) => SHARED_SCRIPTS[code]!.test(letter)) > 0.5,
  );
  if (!script) return "und";
  const fits = (tag = "und"): boolean =>
    tag !== "und" && new Intl.Locale(tag.split("-")[0]!).maximize().script === script;
  return candidates.find(fits) ?? new Intl.Locale(`und-${script}`).maximize().language;
}

/**
 * The language that a column's header names. English needs no tag, and Dutch is never guessed,
 * since IJ on one tile is the author's choice.
 */
export function languageNamed(header: string): string | undefined {
  const tag = tagNamed(header);
  return tag === "en" || tag === "nl" ? undefined : tag;
}

/** Whether answers in no known language may be Turkish, in a way that would change their capitals. */
export function mayBeTurkish(answers: readonly string[]): boolean {
  return [TURKISH_ONLY, /i/].every((letter) => answers.some((answer) => letter.test(answer)));
}
