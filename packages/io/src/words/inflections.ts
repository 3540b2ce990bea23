/** An ending, and what may have stood in its place. */
export type Ending = readonly [ending: string, replacements: readonly string[]];

const INFLECTIONS: readonly Ending[] = [
  ["s", [""]],
  ["ies", ["y"]],
  ["es", [""]],
  ["ves", ["f", "fe"]],
  ["ied", ["y"]],
  ["ed", ["e", ""]],
  ["ying", ["ie"]],
  ["ing", ["e", ""]],
  ["ier", ["y"]],
  ["iest", ["y"]],
  ["est", ["e", ""]],
];
const SHORTEST_BASE = 3;
// Before a vowel such a word doubles its last letter, so "hoping" cannot come from "hop".
const DOUBLES_ITS_END = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/** What a word could be without one of the endings, likeliest first. Not all are real words. */
export function withoutEndings(word: string, endings: readonly Ending[]): string[] {
  const bases: string[] = [];
  for (const [ending, replacements] of endings) {
    if (!word.endsWith(ending) || (ending === "s" && word.endsWith("ss"))) continue;
    const rest = word.slice(0, -ending.length);
    if (!/[aeiouy]/.test(rest) && ending !== "ying" && !ending.startsWith("ie")) continue;
    const beforeVowel = /^[aeiouy]/.test(ending);
    for (const replacement of replacements) {
      if (replacement !== "" || !beforeVowel || !DOUBLES_ITS_END.test(rest) || rest.endsWith("s")) {
        bases.push(rest + replacement);
      }
    }
    const mayDouble = beforeVowel && replacements.includes("");
    if (mayDouble && /([^aeiouy])\1$/.test(rest)) bases.push(rest.slice(0, -1));
  }
  return bases.filter((base) => base.length >= SHORTEST_BASE);
}

/** The words that this one could be a regular plural, tense or superlative of. */
export function baseForms(word: string): string[] {
  return withoutEndings(word, INFLECTIONS);
}
