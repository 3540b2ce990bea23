import { InputError, refuse, requireArgument } from "../errors.ts";
import { isFitToDeal, makeJumble } from "../jumble/deal.ts";
import { type JumblePuzzle, jumbleLetters } from "../jumble/jumble-puzzle.ts";
import { dealJumbleAt } from "../jumble/levels.ts";
import { mixed } from "../jumble/plain.ts";
import { checkLengths, lowerLettersIn, splitWords } from "../letters/language.ts";
import { messageOf } from "../messages.ts";
import { SeededRandom, shuffled } from "../random.ts";
import { type Answer, type Entry, type SkippedEntry, skippedEntry, vetEntries } from "./entries.ts";
import type { GenerateOptions } from "./generate.ts";
import { bare } from "./rude-words.ts";

/** How to turn a word list into Jumbles. Harder ones are further from their word. */
export type JumbleOptions = Pick<
  GenerateOptions,
  "seed" | "difficulty" | "language" | "rudeWords" | "onProgress"
> & {
  /** Makes plain Jumbles: letters are only moved or swapped, and there is no par. */
  readonly plain?: boolean;
};

const TRIES = 20;

const atAGlance = (word: string): string => bare(word).toLowerCase();

/** Turns a word list into a Jumble for each word. Every entry becomes one or is in `skipped`. */
export function generateJumbles(
  entries: readonly Entry[],
  options: JumbleOptions,
): { puzzles: JumblePuzzle[]; skipped: SkippedEntry[] } {
  requireArgument(Array.isArray(entries), "entries", "{ word: string, clue: string }[]");
  requireArgument(options, "options", "{ seed: string | number }");
  const { answers, skipped } = vetEntries(entries, options.language);
  const rudeWords = options.rudeWords?.map(atAGlance);
  const puzzles: JumblePuzzle[] = [];
  options.onProgress?.(0, answers.length);
  for (const [done, answer] of answers.entries()) {
    try {
      puzzles.push(jumbleOf(answer, { ...options, rudeWords }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push(skippedEntry(entries[answer.index]!, messageOf(error)));
    }
    options.onProgress?.(done + 1, answers.length);
  }
  return { puzzles, skipped };
}

function jumbleOf({ text, clue, lengths, written }: Answer, options: JumbleOptions): JumblePuzzle {
  const { seed, difficulty = "medium", language, rudeWords = [], plain } = options;
  const random = new SeededRandom(`${seed} ${text}`);
  const letters = lowerLettersIn(text, language);
  const solution = letters.join("");
  const atLevel = (): JumblePuzzle | null => {
    try {
      return dealJumbleAt({ difficulty, words: [solution], random, clue, language });
    } catch (error) {
      if (messageOf(error).code === "jumble.no-scramble") return null;
      throw error;
    }
  };
  const fromMix = (mix: readonly string[]): JumblePuzzle | null =>
    isFitToDeal(mix, solution)
      ? makeJumble({ solution, scrambled: mix.join(""), clue, language, plain })
      : null;
  const deal = (tries: number): JumblePuzzle | null => {
    const words = splitWords(letters, checkLengths(letters, lengths) ? undefined : lengths);
    if (plain) return fromMix(mixed(words, difficulty, random));
    // No scramble of a very short word is as hard as any level, but the teacher asked for the word.
    return (tries < TRIES / 2 && atLevel()) || fromMix(shuffled(letters, random));
  };
  for (let tries = 0; tries < TRIES; tries++) {
    const dealt = deal(tries);
    if (!dealt) continue;
    const { scrambled } = dealt;
    const [shown, word] = [atAGlance(scrambled), atAGlance(solution)];
    const isRude = rudeWords.some((rude) => shown.includes(rude) && !word.includes(rude));
    if (isRude || scrambled === solution) continue;
    const isPhrase = lengths && !checkLengths(jumbleLetters(dealt).solution, lengths);
    return { ...dealt, ...(isPhrase && { lengths }), ...(written && { written }) };
  }
  refuse("jumble.unscramblable", { word: text }, `${text} has no scramble that is fit to play.`);
}
