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
