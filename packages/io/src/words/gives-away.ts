import { baseForms, type Ending, withoutEndings } from "./inflections.ts";

const DERIVATIONS: readonly Ending[] = [
  ["er", ["e", ""]],
  ["or", ["e", ""]],
  ["ly", [""]],
  ["ily", ["y"]],
  ["bly", ["ble"]],
  ["y", ["e", ""]],
  ["ness", [""]],
  ["iness", ["y"]],
  ["ful", [""]],
  ["iful", ["y"]],
  ["less", [""]],
  ["ment", [""]],
  ["ship", [""]],
  ["hood", [""]],
  ["ish", [""]],
  ["en", [""]],
  ["ic", ["e", "", "y"]],
  ["ist", ["e", "", "y"]],
  ["ism", ["e", ""]],
  ["ction", ["ct"]],
  ["xture", ["x"]],
];
// These end so many unrelated words (passion, capital, manage) that they need a longer stem.
const LATIN_SUFFIXES = `able age al ance ant ary ate ation ative ence ent ia ial ian ible ify ion ise
  ition ity ive ize ory ous ure`;
const LATIN_DERIVATIONS: readonly Ending[] = [
  ...LATIN_SUFFIXES.split(/\s+/).map((ending): Ending => [ending, ["", "e", "y"]]),
  ["ious", ["y"]],
  ["bility", ["ble"]],
  ["ication", ["y"]],
  ["sion", ["de", "d"]],
  ["ssion", ["t"]],
  ["tic", ["sis"]],
  ["cy", ["t", "te"]],
  ["ular", ["ule", "le"]],
];
const SHORTEST_LATIN_STEM = 5;
const SHORTEST_PART = 4;
const PREFIX = /^(?:un|non|mal|mis|dis|re|in|im)(?=.{5})|^un(?=.{4})/;
const SMALL_WORDS = new Set(["a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"]);
// Words that only seem to be a shorter word with an ending.
const OWN_STEMS = new Set(
  `army banner belly bitter brother butter career center comic company corner country cover dinner
  drawer early earnest evening factory fairy finish flower forest forty hammer happen herring honest
  ladder letter listen liver manner many master matter mother news number offer only party pepper
  petty pity pony primer proper pudding rubber shoulder shower silly slipper story summer supper
  sweater tailor tender tiny tower tunic whisker wicked`.split(/\s+/),
);

/** The words of a text in lower case, without accents. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replace(/['’]s\b/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A word, and what it may have been built from by up to three endings. */
function stemsOf(word: string, depth = 3): string[] {
  if (depth === 0 || OWN_STEMS.has(word)) return [word];
  const latin = withoutEndings(word, LATIN_DERIVATIONS);
  const shorter = [
    word.replace(/(...)our$/, "$1or"),
    ...baseForms(word),
    ...withoutEndings(word, DERIVATIONS),
    ...latin.filter((stem) => stem.replace(/[ey]$/, "").length >= SHORTEST_LATIN_STEM),
  ];
  return [
    word,
    ...shorter.filter((stem) => stem !== word).flatMap((stem) => stemsOf(stem, depth - 1)),
  ];
}

function areRelated(answer: string, word: string): boolean {
  const bare = answer.replace(PREFIX, "");
  // Endings leave the start of a word alone, which settles most pairs without stemming.
  if (!word.includes(bare.slice(0, 2)) && !word.startsWith(answer.slice(0, 2))) return false;
  const stems = new Set([...stemsOf(answer), ...stemsOf(bare)]);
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
  const targets = [...new Set([whole, ...parts.filter((part) => !SMALL_WORDS.has(part))])];
  const words = wordsOf(clue);
  return words.some(
    (word, at) =>
      word + (words[at + 1] ?? "") === whole || targets.some((target) => areRelated(target, word)),
  );
}
