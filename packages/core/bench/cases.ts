import { type Rules, SeededRandom, shuffled } from "../dist/index.js";

/** A shuffled word and the word itself. */
export type Case = readonly [scrambled: string, solution: string];

const WORDS: Record<number, string> = {
  8: "sandwich umbrella elephant mountain hospital dinosaur keyboard treasure squirrel birthday",
  10: "background strawberry lighthouse basketball microphone helicopter watermelon dictionary playground television",
  12: "refrigerator championship encyclopedia thunderstorm hippopotamus kindergarten constitution relationship handkerchief neighbouring",
  14: "ambidextrously responsibility mountaineering representative archaeological",
  24: "electroencephalographers",
};

/** The same shuffles on every run. */
export function shuffledWords(length: number, count: number): Case[] {
  const random = new SeededRandom(length);
  const words = WORDS[length]!.split(" ");
  return Array.from({ length: count }, (_, index) => {
    const word = words[index % words.length]!;
    return [shuffled([...word], random).join(""), word];
  });
}

/** The costliest arrangements that hill-climbing on the solver's step count turned up. */
export const HARDEST: readonly (readonly [Rules, Case])[] = [
  ["classic", ["megcnbkljaifdh", "hdemgjlanfibck"]],
  ["sort", ["giehjacbfd", "bjfdcaehgi"]],
  ["classic", ["wljoedixktnruhpfbcvsqgam", "maucdefhjklbprgqtnvwxsio"]],
];
