import { baseForms, type Ending, withoutEndings } from "./inflections.ts";

const DERIVATIONS: readonly Ending[] = [
  ["er", "e", ""],
  ["or", "e", ""],
  ["ly", ""],
  ["ily", "y"],
  ["bly", "ble"],
  ["y", "e", ""],
  ["ness", ""],
  ["iness", "y"],
  ["ful", ""],
  ["iful", "y"],
  ["less", ""],
  ["ment", ""],
  ["ship", ""],
  ["hood", ""],
  ["ish", ""],
  ["en", ""],
];
// These end so many unrelated words (passion, capital, manage) that they need a longer stem.
const LATIN_DERIVATIONS: readonly Ending[] = [
  ...["ion", "ation", "ition", "ive", "ative", "al", "ial", "ity", "ous", "able", "ible", "ure"],
  ...["ance", "ence", "ant", "ent", "ate", "age", "ary", "ory"],
  ...["ic", "ism", "ist", "ise", "ize", "ian", "ify"],
].map((ending): Ending => [ending, "", "e", "y"]);
const IRREGULAR_DERIVATIONS: readonly Ending[] = [
  ["bility", "ble"],
  ["ication", "y"],
  ["sion", "de", "d"],
  ["ssion", "t"],
  ["tic", "sis"],
  ["cy", "t", "te"],
  ["ular", "ule", "le"],
];
const SHORTEST_LATIN_STEM = 5;
const SHORTEST_PART = 4;
const PREFIX = /^(?:un|non|mis|dis|re|in|im)(?=.{5})|^un(?=.{4})/;
const SMALL_WORDS = new Set(["a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"]);
// Words that only seem to be a shorter word with an ending.
const OWN_STEMS = new Set(
  `army banner bitter brother butter career center company corner country dinner drawer early
  earnest evening factory fairy finish flower forest forty hammer happen herring honest ladder
  letter listen manner many master matter mother news number offer only party pepper petty
  pity pony primer proper pudding rubber shoulder shower silly slipper story summer supper sweater
  tailor tiny tower whisker wicked`.split(/\s+/),
);

/** The words of a text in lower case, without accents. */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replace(/['’]s\b/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A word, and what it may have been built from by up to three endings. */
function stemsOf(word: string, depth = 3): string[] {
  if (depth === 0 || OWN_STEMS.has(word)) return [word];
  const latin = withoutEndings(word, [...LATIN_DERIVATIONS, ...IRREGULAR_DERIVATIONS]);
  const shorter = [
    ...baseForms(word),
    ...withoutEndings(word, DERIVATIONS),
    ...latin.filter((stem) => stem.length >= SHORTEST_LATIN_STEM),
  ];
  return [word, ...shorter.flatMap((stem) => stemsOf(stem, depth - 1))];
}

function areRelated(answer: string, word: string): boolean {
  const stems = new Set([answer, answer.replace(PREFIX, "")].flatMap((form) => stemsOf(form)));
  return stemsOf(word).some((stem) => stems.has(stem) || isCompoundOf(stem, answer));
}

/** Whether a word is a part with a prefix or another word joined on, as "football" is "ball". */
function isCompoundOf(word: string, part: string): boolean {
  if (word.replace(PREFIX, "") === part) return true;
  if (part.length < SHORTEST_PART || word.length - part.length < SHORTEST_PART) return false;
  return word.startsWith(part) || (word.endsWith(part) && !/^.ing$/.test(part));
}

/**
 * Whether a clue contains its answer or a word with the same stem: "teach" for "teacher",
 * "football" for "ball", or either word of "potential energy". Case and accents are ignored.
 * Stems are judged by English spelling, so irregular forms such as "taught" pass.
 */
export function givesAway(answer: string, clue: string): boolean {
  const parts = wordsOf(answer);
  const whole = parts.join("");
  const targets = new Set([whole, ...parts.filter((part) => !SMALL_WORDS.has(part))]);
  const words = wordsOf(clue);
  return words.some(
    (word, at) =>
      word + words[at + 1] === whole || [...targets].some((target) => areRelated(target, word)),
  );
}
