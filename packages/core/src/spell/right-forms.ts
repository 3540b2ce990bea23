import { ASIDE } from "../letters/blanks.ts";
import { lowerLettersIn } from "../letters/language.ts";
import { keepingSlashes } from "../letters/slashes.ts";
import {
  ARTICLES,
  alternativesIn,
  variationsOf,
  withoutAccents,
  withoutAsides,
} from "../letters/written.ts";

const APOSTROPHES = /[‘’‚‛ʼʻ′´`׳]/g;
const HYPHENS = /[\p{Pd}−]/gu;
/** Arabic's and Hebrew's vowel marks and stretching line, and what has no shape. */
const NEVER_NEEDED =
  /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640]|[\u064b-\u0652\u0670]|\p{Default_Ignorable_Code_Point}/gu;
const END_MARKS = /^[¿?¡!.。؟\s]+|[¿?¡!.。؟\s]+$/g;
/**
 * A note on the word before it, and no word by itself: "amigo/a", "der Hund, -e", "Hund, der".
 * Tidying has made a combining mark of the ¨ in "das Haus, ¨-er".
 */
const GRAMMAR = /* @__PURE__ */ new RegExp(
  `^(?:[-\\u0308"=].*|${ARTICLES}|[aeo]s?|[mfns]|[ilnstv]e|e[nr]|[nrs]a|pl|in|(?:in)?nen|euse|t?rice|i?ère|i?enne|ive)\\.?$`,
  "i",
);
const NOUN_AND_PLURAL = /^[Dd](?:er|ie|as) ([^\s,]+) ?, ?((?:[Pp]l\.:? ?)?(?:[Dd]ie )?([^\s,]+))$/;
const PLURAL_ENDING = /^(?:e[nr]?|n(?:en)?|se?|ien)?$/;
/** Each bracket may be written or left out, so the forms double with every one. */
const MOST_BRACKETS = 4;

/** Text in one kind of letter, space, apostrophe and hyphen. */
export function tidied(text: string): string {
  // Normalising can make an apostrophe, as of ŉ, and what is removed can have parted an accent.
  return text
    .replace(APOSTROPHES, "'")
    .normalize("NFKC")
    .replace(APOSTROPHES, "'")
    .replace(HYPHENS, "-")
    .replace(NEVER_NEEDED, "")
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim();
}

/** Tidied text as it is compared: in lower case, with nothing at its ends that may differ. */
export function comparable(text: string, language?: string): string {
  const bare = text.replace(END_MARKS, "").replace(/ ?([/,;]) ?/g, "$1");
  // Outside Turkish, the small form of İ keeps a dot that nobody types.
  return lowerLettersIn(bare, language).join("").replaceAll("i\u0307", "i");
}

/** Every right way to write a word, tidied. The first is its main form. */
export function rightForms(written: string): string[] {
  return keepingSlashes(tidied(written), formsOf);
}

function formsOf(text: string): string[] {
  const phrases = [withoutAsides(text), ...withBracketsOpened(text)];
  const forms = [...phrases.flatMap(variationsOf).flatMap(wordsIn), ...phrases, text];
  return [...new Set([...forms, ...bracketedAlternatives(text)].map(tidied))];
}

/** "(to) swim" is also "to swim", and "ami(e)" is also "amie". */
function withBracketsOpened(text: string): string[] {
  const asides = Math.min(text.match(ASIDE)?.length ?? 0, MOST_BRACKETS);
  return Array.from({ length: 2 ** asides }, (_, kept) => {
    let at = 0;
    return text.replace(ASIDE, (aside) =>
      // What a bracket lists, as in "big (large, huge)", is a remark and no alternative.
      kept & (1 << at++) && alternativesIn(aside.slice(1, -1)).length === 1
        ? aside.slice(1, -1)
        : "",
    );
  });
}

/** One alternative with its own brackets: "le prof (m)" of "le prof (m) / la prof (f)". */
function bracketedAlternatives(text: string): string[] {
  const parts = text.split(/[/;|](?![^()]*\))/);
  return parts.filter((part) => /\(.*\)/.test(part) && !GRAMMAR.test(withoutAsides(part.trim())));
}

/** A phrase's alternatives, with an ending put on the word that it varies: amigo, amiga. */
function wordsIn(phrase: string): string[] {
  const [first, ...later] = alternativesIn(phrase);
  if (!first) return [];
  const endings = [...phrase.matchAll(/\/-?(as?|es?|ne|le|te)(?!\p{L})/giu)].map(([, end]) => end);
  const plurals = new Set(germanPluralsIn(phrase));
  return [
    first,
    // Beside a word as short as itself, as in "a/an" and "le/la", an article is a word.
    ...later.filter((part) => (!GRAMMAR.test(part) || GRAMMAR.test(first)) && !plurals.has(part)),
    ...(GRAMMAR.test(first) ? [] : endings.map((end) => first.replace(/os?$/i, "") + end)),
  ];
}

/**
 * The plurals that are written out after their nouns: "der Apfel, die Äpfel". As an alternative,
 * "die Mädchen" would pass a wrong gender as right.
 */
function germanPluralsIn(phrase: string): string[] {
  return phrase.split(/[/;|]/).flatMap((alternative) => {
    const [, noun, part, plural] = NOUN_AND_PLURAL.exec(alternative.trim()) ?? [];
    if (!part) return [];
    const [one, many] = [withoutAccents(noun!), withoutAccents(plural!)];
    // The ending may take the place of a foreign one: Museum, Museen.
    const stems = [one, one.replace(/(?:u[ms]|[ao])$/, "")];
    const isPlural = stems.some(
      (stem) => many.startsWith(stem) && PLURAL_ENDING.test(many.slice(stem.length)),
    );
    return isPlural ? [part] : [];
  });
}
