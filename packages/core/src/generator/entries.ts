import { checkCaption } from "../checks.ts";
import { requireArgument } from "../errors.ts";
import { checkLengths, phraseLetters, upperLettersIn } from "../letters/language.ts";
import { isTileLetter } from "../letters/letters.ts";
import { checkWritten } from "../letters/written-tiles.ts";
import { type Message, message } from "../messages.ts";
import { checkAnswerLength } from "../tangle/check.ts";

/** One line of a word list. */
export interface Entry {
  /** The answer, in any case, without spaces or punctuation. */
  readonly word: string;
  readonly clue: string;
  /** Where the entry stands in its list, from 1. */
  readonly line?: number;
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** The answer as its author wrote it, where the tiles lose something: "l'école (f)". */
  readonly written?: string;
}

/** An entry that is in no puzzle, and why. */
export interface SkippedEntry {
  readonly line: number | null;
  /** The entry's word, as it was given. */
  readonly text: string;
  /** A sentence fit to show to the list's author. */
  readonly reason: string;
  /** The reason with its code and values. */
  readonly detail?: Message;
}

/** An entry that can be placed. */
export interface Answer {
  /** Upper-case. */
  readonly text: string;
  readonly clue: string;
  /** The entry's place in the list, from 0. */
  readonly index: number;
  readonly lengths?: readonly number[];
  readonly written?: string;
}

/** How many games away a repeated word may move. The limit keeps long lists quick to split. */
const FURTHEST_MOVE = 64;

export function skippedEntry({ word, line }: Entry, detail: Message): SkippedEntry {
  return { line: line ?? null, text: word, reason: detail.message, detail };
}

/** Sorts entries into those that can be placed and those that cannot. */
export function vetEntries(
  entries: readonly Entry[],
  language?: string,
): {
  answers: Answer[];
  skipped: SkippedEntry[];
} {
  const answers: Answer[] = [];
  const skipped: SkippedEntry[] = [];
  const firstIndex = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    const isEntry = typeof entry?.word === "string" && typeof entry.clue === "string";
    requireArgument(isEntry, "entries", "{ word: string, clue: string }[]");
    const { word, clue, lengths, written } = entry;
    const letters = phraseLetters(word, { lengths, language }, upperLettersIn);
    const text = letters.join("");
    const key = `${text} ${clue}`;
    const detail = faultOf(letters, entry) ?? repeatOf(entries, firstIndex.get(key));
    if (detail) {
      skipped.push(skippedEntry(entry, detail));
    } else {
      firstIndex.set(key, index);
      answers.push({
        text,
        clue,
        index,
        ...(lengths && lengths.length > 1 && { lengths }),
        ...(written && { written }),
      });
    }
  }
  return { answers, skipped };
}

function faultOf(letters: readonly string[], { clue, lengths, written }: Entry): Message | null {
  const letter = letters.find((each) => !isTileLetter(each));
  if (letter !== undefined) {
    return message("answer.bad-letter", { letter }, `${describe(letter)} cannot stand on a tile.`);
  }
  if (letters.length < 2) {
    return message("answer.too-short", { least: 2 }, "An answer needs at least 2 letters.");
  }
  return (
    checkAnswerLength(letters) ??
    checkCaption("clue", clue) ??
    checkLengths(letters, lengths) ??
    checkWritten(letters, written)
  );
}

/** Quotes a visible character, and spells out the code points of any other. */
function describe(letter: string): string {
  if (/^[!-~]$/.test(letter)) return `The character ${letter}`;
  const points = [...letter].slice(0, 4).map((part) => part.codePointAt(0)!.toString(16));
  return points.map((point) => `U+${point.toUpperCase().padStart(4, "0")}`).join(" ");
}

function repeatOf(entries: readonly Entry[], first: number | undefined): Message | null {
  if (first === undefined) return null;
  const { line } = entries[first]!;
  const entry = first + 1;
  return line === undefined
    ? message("answer.repeats-entry", { entry }, `The word and its clue repeat entry ${entry}.`)
    : message("answer.repeats-line", { line }, `The word and its clue repeat line ${line}.`);
}

/**
 * Splits answers, in order, into games of nearly equal size. A word that comes twice in one game
 * trades places with an answer from the nearest game that lacks it.
 */
export function splitIntoGames(answers: readonly Answer[], perGame: number): Answer[][] {
  const count = Math.ceil(answers.length / perGame);
  const boundary = (game: number): number => Math.ceil((game * answers.length) / count);
  const games = Array.from({ length: count }, (_, game) =>
    answers.slice(boundary(game), boundary(game + 1)),
  );
  for (const [home, game] of games.entries()) {
    for (const [slot, { text }] of game.entries()) {
      if (game.findIndex((other) => other.text === text) < slot) tradeAway(games, home, slot);
    }
  }
  return games.map((game) => game.sort((a, b) => a.index - b.index));
}

/** A game without the later copies of a word that no other game could take. They join `skipped`. */
export function withoutRepeats(
  game: readonly Answer[],
  entries: readonly Entry[],
  skipped: SkippedEntry[],
): Answer[] {
  return game.filter(({ text, index }, slot) => {
    if (game.findIndex((other) => other.text === text) === slot) return true;
    const english = "The game already has this word, with another clue.";
    skipped.push(skippedEntry(entries[index]!, message("answer.twice-in-game", {}, english)));
    return false;
  });
}

function tradeAway(games: readonly Answer[][], home: number, slot: number): void {
  const game = games[home]!;
  const repeat = game[slot]!;
  const isNewTo = (answers: readonly Answer[], { text }: Answer): boolean =>
    answers.every((answer) => answer.text !== text);
  const isWelcome = (answer: Answer): boolean => isNewTo(game, answer);
  for (let distance = 1; distance <= FURTHEST_MOVE; distance++) {
    for (const away of [home + distance, home - distance]) {
      const other = games[away];
      if (!other || !isNewTo(other, repeat)) continue;
      const place = away > home ? other.findIndex(isWelcome) : other.findLastIndex(isWelcome);
      if (place < 0) continue;
      [game[slot], other[place]] = [other[place]!, repeat];
      return;
    }
  }
}
