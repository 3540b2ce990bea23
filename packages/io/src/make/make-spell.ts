import {
  answerText,
  LIMITS,
  type Message,
  message,
  newSpell,
  refuse,
  requireArgument,
  requireChoice,
  type SkippedEntry,
  type SpellOptions,
  type SpellPuzzle,
  type SpellWord,
} from "@wordtangle/core";
import { checkWord } from "@wordtangle/core/internal";
import { detectLanguage, likelyLanguage } from "../word-list/language/detect.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import type { LooseEntry, MadeGames } from "./make-games.ts";
import { isScrambledClue } from "./scramble.ts";

/** What is asked for: the word from its clue, the clue from its word, or each in turn. */
export type SpellDirection = "forward" | "reverse" | "both";

const DIRECTIONS: readonly SpellDirection[] = ["forward", "reverse", "both"];
const EXPECTED = "string[], { text: string, clue?: string }[] or a word list's entries";

/** How a list becomes tests. `language` and `clueLanguage` are those of the list as it stands. */
export interface MakeSpellOptions extends SpellOptions {
  readonly direction?: SpellDirection;
}

/** The tests made from a list: two for `both` directions, and otherwise one. */
export interface MadeSpell extends Omit<MadeGames, "puzzles"> {
  readonly puzzles: SpellPuzzle[];
}

/** Anything that a test can be made of. */
export type SpellEntry = ListEntry | LooseEntry | { readonly text: string; readonly clue?: string };

type WordOnLine = SpellWord & { readonly line: number };

/**
 * Makes a test of a list's words, in their order. No clue is suggested. `skipped` has the repeats,
 * and the words that cannot be typed or reversed. Throws an `InputError` if none is left.
 *
 * @example
 * const { puzzles } = makeSpell(spellWordsOf(list).words, { direction: "both" });
 */
export function makeSpell(
  entries: readonly SpellEntry[],
  { direction = "forward", ...options }: MakeSpellOptions = {},
): MadeSpell {
  requireArgument(Array.isArray(entries), "entries", EXPECTED);
  requireChoice("direction", direction, DIRECTIONS);
  const skipped: SkippedEntry[] = [];
  const without = (
    words: WordOnLine[],
    faultOf: (word: WordOnLine) => Message | null,
  ): WordOnLine[] =>
    words.filter((word) => {
      const detail = faultOf(word);
      if (detail)
        skipped.push({ line: word.line, text: word.text, reason: detail.message, detail });
      return !detail;
    });
  const words = without(without(entries.map(wordOf), checkWord), repeatFinder());
  const puzzles = direction === "reverse" ? [] : [newSpell(words, options)];
  if (direction !== "forward") puzzles.push(reversed(without(words, whyNotReversible), options));
  const placed = puzzles.flatMap((puzzle) => puzzle.words.map(({ text }) => text));
  return { puzzles, placed, skipped: skipped.sort((a, b) => a.line! - b.line!), suggested: [] };
}

function wordOf(entry: SpellEntry, at: number): WordOnLine {
  const given: Partial<ListEntry> & { answer?: string } =
    typeof entry === "string" ? { text: entry } : { ...entry };
  const { line = at + 1, answer, word = answer, text = word, clue = "" } = given;
  requireArgument(typeof text === "string" && typeof clue === "string", "entries", EXPECTED);
  const written = (given.text ?? answerText({ ...given, answer: text! })).trim();
  const isOwn = !given.suggested && !isScrambledClue(clue, written);
  return { line, text: written, clue: isOwn ? clue.trim() : "" };
}

function repeatFinder(): (word: WordOnLine) => Message | null {
  const lines = new Map<string, number>();
  return (word) => {
    const key = `${word.text}\n${word.clue}`;
    const line = lines.get(key);
    lines.set(key, line ?? word.line);
    if (line === undefined) return null;
    return message("answer.repeats-line", { line }, `The word and its clue repeat line ${line}.`);
  };
}

function whyNotReversible({ text, clue }: SpellWord): Message | null {
  if (!clue) {
    return message("spell.no-clue-to-reverse", {}, "It has no clue, so it cannot be reversed.");
  }
  const limit = LIMITS.writtenCharacters;
  const english = `It cannot be reversed: a clue to type needs a letter or digit, and at most ${limit} characters.`;
  const fault = checkWord({ text: clue, clue: text });
  return fault && message("spell.clue-not-reversible", { limit }, english);
}

function reversed(words: readonly SpellWord[], options: SpellOptions): SpellPuzzle {
  if (words.length === 0) {
    refuse("spell.none-reversible", {}, "No word has a clue that can be typed in its place.");
  }
  const language = options.clueLanguage ?? languageOfClues(words);
  return newSpell(
    words.map(({ text, clue }) => ({ text: clue, clue: text })),
    { ...options, language, clueLanguage: options.language },
  );
}

/** The language that words' clues seem to be in. */
export function languageOfClues(words: readonly SpellWord[]): string | undefined {
  const clues = words.map(({ clue }) => clue).filter(Boolean);
  return detectLanguage(clues, { prose: true }) ?? scriptLanguage(clues);
}

/** The Latin script says nothing of a language, so that is left for the player's device to judge. */
function scriptLanguage(texts: readonly string[]): string | undefined {
  const likely = likelyLanguage(texts, []);
  return ["en", "und"].includes(likely) ? undefined : likely;
}
