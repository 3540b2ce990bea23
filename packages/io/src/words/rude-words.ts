import { RUDE } from "../generated/rude-words.ts";

let words: readonly string[] | undefined;

/**
 * Obscenities and slurs to keep out of grids: lower case, of three letters or more. Most are
 * English; the rest are Spanish, French, German, Portuguese, Italian, Russian and Greek.
 */
export function rudeWords(): readonly string[] {
  words ??= RUDE.split(" ");
  return words;
}

/** Whether a scramble shows a rude word that its answer does not hold. */
export function scrambleIsRude(scrambled: string, answer: string): boolean {
  const [shown, meant] = [scrambled.toLowerCase(), answer.toLowerCase()];
  return rudeWords().some((rude) => shown.includes(rude) && !meant.includes(rude));
}
