const RIGHT_TO_LEFT = /(?!\p{N})[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const MIRRORED = "()[]{}<>«»";

/** Which way a letter is read. Spaces and punctuation go along with their neighbours. */
export function directionOf(letter: string): "left" | "right" | "neutral" {
  if (RIGHT_TO_LEFT.test(letter)) return "left";
  return /[\p{L}\p{N}]/u.test(letter) ? "right" : "neutral";
}

/**
 * Puts a line's runs, each read in one direction, in the order that they stand on the page. This
 * covers Hebrew or Arabic mixed with other words and numbers, but not nested quotations.
 */
export function inPageOrder<Run extends { readonly text: string }>(
  runs: readonly Run[],
  paragraph: string,
): readonly Run[] {
  if (!RIGHT_TO_LEFT.test(paragraph)) return runs;
  const base = directionOf(/\p{L}/u.exec(paragraph)?.[0] ?? "a");
  const own = runs.map(({ text }) => directionOf(text));
  const strong = (direction: string): boolean => direction !== "neutral";
  const stretches: { leftwards: boolean; runs: Run[] }[] = [];
  for (const [at, run] of runs.entries()) {
    const before = own.slice(0, at + 1).findLast(strong);
    const leftwards = (before && before === own.slice(at).find(strong) ? before : base) === "left";
    if (stretches.at(-1)?.leftwards !== leftwards) stretches.push({ leftwards, runs: [] });
    const stretch = stretches.at(-1)!.runs;
    if (!leftwards) stretch.push(run);
    // The shaper turns letters round by itself, but not punctuation.
    else stretch.unshift(strong(own[at]!) ? run : { ...run, text: turned(run.text) });
  }
  return (base === "left" ? stretches.reverse() : stretches).flatMap((stretch) => stretch.runs);
}

function turned(text: string): string {
  const mirror = (sign: string): string => MIRRORED[MIRRORED.indexOf(sign) ^ 1] ?? sign;
  return Array.from(text, mirror).reverse().join("");
}
