import { isatty } from "node:tty";
import {
  checkCaption,
  type Difficulty,
  InputError,
  type JumblePuzzle,
  LIMITS,
  makeJumble,
  type Rules,
  requireAnagrams,
} from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { freshJumble, nextJumble } from "@wordtangle/io/deal";
import { realWords } from "@wordtangle/io/words";
import { thisPlayer } from "../files/saves.ts";
import { type DictionaryOptions, readDictionary } from "../files/word-lists.ts";
import { wholeNumber } from "../input/numbers.ts";
import { askNumber, type NumberQuestion } from "../input/prompts.ts";
import type { Modes } from "../output/modes.ts";
import { playOne } from "../play/session.ts";

export interface JumbleOptions extends Modes, DictionaryOptions {
  readonly maxLetters?: string;
  readonly transformations?: string;
  readonly difficulty?: Difficulty;
  readonly rules?: Rules;
  readonly word?: string;
  readonly scrambled?: string;
  readonly clue?: string;
  readonly seed?: string;
}

const LETTERS: NumberQuestion = {
  flag: "--max-letters",
  text: "Maximum number of letters",
  least: 1,
  most: LIMITS.jumbleLetters,
  usual: 7,
};
const TRANSFORMATIONS: NumberQuestion = {
  flag: "--transformations",
  text: "Number of transformations",
  least: 0,
  most: LIMITS.transformations,
  usual: 3,
};

export async function jumble(options: JumbleOptions): Promise<void> {
  const puzzle = await chooseJumble(options, isatty(0) && !options.json);
  if (puzzle) await playOne(options, puzzle);
}

/**
 * The Jumble that the flags describe. With `mayAsk`, the player gives the missing numbers, and
 * `null` means backing out.
 */
export async function chooseJumble(
  options: JumbleOptions,
  mayAsk: boolean,
): Promise<JumblePuzzle | null> {
  const { word, scrambled, rules, difficulty } = options;
  const clue = options.clue && printable(options.clue).trim();
  const fault = clue && checkCaption("clue", clue);
  if (fault) throw new InputError(fault);
  const given = (text: string | undefined, { flag, least, most }: NumberQuestion) =>
    text === undefined ? undefined : wholeNumber(flag, text, least, most);
  const missing = async (question: NumberQuestion): Promise<number | null> =>
    mayAsk ? askNumber(question, options) : question.usual;
  const letters = given(options.maxLetters, LETTERS);
  const count = given(options.transformations, TRANSFORMATIONS);
  const listed = await readDictionary(options);

  if (scrambled !== undefined) {
    if (word === undefined) throw new InputError("--scrambled needs --word.");
    const known = listed ? listed.concat(realWords()) : realWords();
    return makeJumble({ solution: word, scrambled, rules, clue, realWords: known });
  }
  if (word !== undefined) requireAnagrams(word, word);
  const { seed } = options;
  const words = word === undefined ? listed : [word];
  const deal = async (
    size: { difficulty: Difficulty } | { maxLetters: number; transformations: number },
  ) => {
    const wanted = { ...size, rules, words };
    const puzzle =
      seed === undefined
        ? await nextJumble(wanted, thisPlayer())
        : freshJumble({ ...wanted, seed });
    return clue ? { ...puzzle, clue } : puzzle;
  };
  if (difficulty) return deal({ difficulty });
  const maxLetters = letters ?? (word === undefined ? await missing(LETTERS) : LETTERS.most);
  if (maxLetters === null) return null;
  const transformations = count ?? (await missing(TRANSFORMATIONS));
  if (transformations === null) return null;
  return deal({ maxLetters, transformations });
}
