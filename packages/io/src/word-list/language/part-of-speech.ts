import { keyFinder } from "../collections.ts";
import type { PartOfSpeech } from "../word-list.ts";
import { nameKey } from "./header-words.ts";

// In lower case and without accents.
const NAMES: Readonly<Record<PartOfSpeech, string>> = {
  noun:
    "n nn nm nf noun nouns nom nomen substantiv substantif sustantivo sostantivo substantivo " +
    "isim rzeczownik сущ существительное 名詞 名词 명사",
  verb: "v vb vt vi verb verbs verbe verbo werkwoord fiil czasownik глагол 動詞 动词 동사",
  adjective:
    "adj adjective adjectives adjectif adjetivo adjektiv aggettivo sıfat przymiotnik прил " +
    "прилагательное 形容詞 形容词 형용사",
  adverb: "adv adverb adverbs adverbe adverbio avverbio zarf наречие 副詞 副词 부사",
  other: "prep conj pron interj det preposition pronoun conjunction interjection determiner phrase",
};
const QUALIFIER = /^(?:phrasal|proper|plural|modal|common|(?:ir)?regular|(?:un)?countable) /;
const IN_BRACKETS = /[([]([^()[\]]{1,20})[)\]]/;
const OPENING_CLUE = /^[([]([^()[\]]{1,20})[)\]]|^(\p{Ll}{1,4})\. /u;

const partOfWord = keyFinder(NAMES);

/** The part of speech that a label such as "noun", "(v.)" or "adj/adv" names first. */
export function partOfSpeechNamed(label: string | undefined): PartOfSpeech | undefined {
  if (!label || label.length > 30) return undefined;
  const [first, ...others] = nameKey(label)
    .replace(QUALIFIER, "")
    .split(/[ ,;]+/);
  const isLabel = others.every((word) => partOfWord(word) || word.length === 1);
  return isLabel ? partOfWord(first!) : undefined;
}

/** The part of speech that an entry shows by itself: "run (v.)", "(n) a jog", or "to run". */
export function partOfSpeechIn(text: string, clue: string): PartOfSpeech | undefined {
  const opening = OPENING_CLUE.exec(clue);
  return (
    partOfSpeechNamed(IN_BRACKETS.exec(text)?.[1]) ??
    partOfSpeechNamed(opening?.[1] ?? opening?.[2]) ??
    (/^\(?to\)? \p{L}+$/iu.test(text) ? "verb" : undefined)
  );
}
