import { cuss } from "cuss";
import { labelled, packageFile, scowl } from "./sources.ts";
import type { WordNet } from "./wordnet.ts";

const LANGUAGES = ["es", "fr", "de", "pt", "it", "ru"];
const LIKELY_PROFANE = 2;

function naughtyWords(language: string): string[] {
  const words: string[] = JSON.parse(packageFile(`naughty-words/${language}.json`));
  return words.map((word) => word.toLowerCase().normalize("NFC"));
}

/** Obscenities and slurs: the English ones, and those of other languages. */
export function collectRudeWords(wordNet: WordNet): { english: Set<string>; foreign: Set<string> } {
  const known = scowl(70);
  const innocent = labelled("not-rude");
  const isRude = (word: string) => /^\p{L}{3,}$/u.test(word) && !innocent.has(word);
  // Most of cuss is misspellings and compounds that no dictionary knows.
  const attested = Object.keys(cuss).filter(
    (word) => cuss[word] === LIKELY_PROFANE && (known.has(word) || wordNet.has(word)),
  );
  const english = [...naughtyWords("en"), ...attested].filter(isRude);
  // A word that is ordinary in English, such as "bite", cannot be kept out of an English grid.
  const foreign = LANGUAGES.flatMap((language) =>
    naughtyWords(language).filter((word) => language !== "ru" || /^\p{sc=Cyrl}+$/u.test(word)),
  ).filter((word) => isRude(word) && !known.has(word));
  return {
    english: new Set([...english, ...labelled("rude-english")]),
    foreign: new Set(
      [...foreign, ...labelled("rude-foreign")].flatMap(withPlainSpelling).filter(isRude),
    ),
  };
}

/** Grids may have their accents folded, and Greek capitals carry none. */
function withPlainSpelling(word: string): string[] {
  // Without its tilde "coño" is a cone, and й is a letter of its own.
  const plain = word.normalize("NFD").replace(/[\u0300-\u0302\u0308]/g, "");
  return [word, plain.normalize("NFC").replaceAll("ß", "ss")];
}
