import { checkCaption, checkLanguage, throwIf } from "../checks.ts";
import { refuse, requireArgument, requireInteger } from "../errors.ts";
import { type GamePuzzle, isKind } from "../games/kinds.ts";
import { plainLetter } from "../grid/typing.ts";
import { answerTexts, lowered } from "../letters/language.ts";
import { compareLetters } from "../letters/letters.ts";
import { inSmallLetters, isMostlySmall } from "../letters/shown.ts";
import { LIMITS } from "../limits.ts";
import type { WordOutcome } from "../play/marks.ts";
import type { Assists } from "../play/playthrough.ts";
import { takesLantern } from "../tangle/lantern.ts";
import { UNLIMITED } from "../tangle/tangle-puzzle.ts";
import { isTest, withUndos, wordsOf } from "./in-set.ts";

/** What a teacher decides for every game of a set. */
export interface SetSettings extends Assists {
  /** Undos of each letter in a WordTangle; -1 is unlimited. */
  readonly undos: number;
  /** Whether the answers are listed beside the game. */
  readonly wordBank: boolean;
  /** Whether letters are shown in lower case. */
  readonly lowerCase: boolean;
  /** For young readers: lower case, larger type, each word spoken, and a sticker at the end. */
  readonly young?: boolean;
  /** The interface's language, as a BCP 47 tag. Without it, each pupil's own is used. */
  readonly locale?: string;
}

/** Games that are played in order under one title. Make one with `newSet`. */
export interface GameSet {
  readonly title: string;
  readonly settings: SetSettings;
  readonly games: readonly GamePuzzle[];
  /** Names for pupils to tap in place of typing one. They travel in the set's link. */
  readonly names?: readonly string[];
  /** The https link of a form that Hand in opens. Its answers CODE and NAME are filled in. */
  readonly form?: string;
}

/** One of the words that a set asks for. */
export interface SetWord {
  /** Its game's place in the set, from 0. */
  readonly game: number;
  /** Upper-case letters only. */
  readonly answer: string;
  /** The answer as it is shown. It is in small letters if any of the set was written with some. */
  readonly text: string;
  /** Empty for a Thread's thread, and for a Jumble that has none. */
  readonly clue: string;
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** The answer as its author wrote it, where the tiles lose something: "l'école (f)". */
  readonly written?: string;
}

/** The settings of a set whose teacher changes none. */
export const DEFAULT_SETTINGS: SetSettings = {
  undos: UNLIMITED,
  hints: true,
  skipping: true,
  wordBank: false,
  lowerCase: false,
};

/** The most games, words and names in a set, and the most UTF-16 units in a pupil's name. */
export const SET_LIMITS = { games: 100, words: 1_000, names: 200, nameCharacters: 40 } as const;

/** A set of these games, which all take its undo budget. Throws an `InputError` past a limit. */
export function newSet(
  games: readonly GamePuzzle[],
  options: {
    readonly title?: string;
    readonly settings?: Partial<SetSettings>;
    readonly names?: readonly string[];
    readonly form?: string;
  } = {},
): GameSet {
  const areGames = Array.isArray(games) && games.every((game) => isKind(game?.kind));
  requireArgument(areGames, "games", "an array of puzzles");
  const { title = "", names, form } = options;
  const settings = withDefaults(options.settings ?? {}, games);
  throwIf(checkCaption("title", title) ?? checkLanguage(settings.locale));
  requireSetSize(games.length, games.flatMap(wordsOf).length);
  const budgeted = games.map((game) => withUndos(game, settings.undos));
  return { title, settings, games: budgeted, ...(names?.[0] && { names }), ...(form && { form }) };
}

function withDefaults(given: Partial<SetSettings>, games: readonly GamePuzzle[]): SetSettings {
  const switched = (name: Exclude<keyof SetSettings, "undos" | "locale" | "lantern">): boolean =>
    Boolean(given[name] ?? DEFAULT_SETTINGS[name]);
  const undos = Math.max(UNLIMITED, given.undos ?? UNLIMITED);
  requireInteger("undos", undos, UNLIMITED, LIMITS.undos);
  return {
    undos,
    hints: switched("hints"),
    skipping: switched("skipping"),
    wordBank: switched("wordBank"),
    lowerCase: switched("lowerCase") || switched("young"),
    ...(given.locale && { locale: given.locale }),
    ...(given.young && { young: true }),
    // Left out unless it is used, so that other sets keep their ids and their version.
    ...(given.lantern && games.some(takesLantern) && { lantern: true }),
  };
}

/** Throws an `InputError` unless a set can have this many games and words. */
export function requireSetSize(games: number, words: number): void {
  if (games === 0) refuse("set.empty", {}, "A set needs at least one game.");
  if (games > SET_LIMITS.games) {
    const limit = SET_LIMITS.games;
    const english = `The set has ${games} games; the limit is ${limit}.`;
    refuse("set.too-many-games", { games, limit }, english);
  }
  if (words > SET_LIMITS.words) {
    const limit = SET_LIMITS.words;
    const english = `The set has ${words} words; the limit is ${limit}.`;
    refuse("set.too-many-words", { words, limit }, english);
  }
}

/** For callers that the types do not check. */
export function requireSet(set: GameSet): void {
  requireArgument(Array.isArray(set?.games) && set.settings, "set", "newSet(games)");
}

/** Every word of a set, game by game. A Thread's thread comes after its clued words. */
export function setWords(set: GameSet): SetWord[] {
  requireSet(set);
  const words = set.games.flatMap((puzzle, game) =>
    wordsOf(puzzle).map((word) => ({
      ...word,
      answer: word.letters,
      game,
      language: puzzle.language,
    })),
  );
  const texts = answerTexts(words);
  return words.map(({ game, letters, clue, lengths, written }, at) => ({
    game,
    answer: letters.join(""),
    text: texts[at]!,
    clue,
    ...(lengths && { lengths }),
    ...(written && { written }),
  }));
}

/**
 * The answers to list beside a game, in alphabetical order and the set's case; none if the set has
 * no word bank. Games of one word share a bank, which would otherwise be the answer.
 */
export function wordBank(set: GameSet, game: number): string[] {
  requireSet(set);
  if (!set.settings.wordBank) return [];
  const games = gamesInBank(set, game);
  const asked = set.games.flatMap(wordsOf);
  const texts = setWords(set)
    .filter((word, at) => games.includes(word.game) && !asked[at]!.secret)
    .map((word) => shownAnswer(set, word));
  const key = (text: string): string => plainLetter(lowered(text, set.games[game]!.language));
  return [...new Set(texts)].sort((a, b) => compareLetters(key(a), key(b)));
}

/** The answers in a game's bank that are still to be used. One that comes twice is used twice. */
export function unusedInBank(
  set: GameSet,
  game: number,
  outcomes: readonly WordOutcome[],
): Set<string> {
  const games = gamesInBank(set, game);
  const waiting = setWords(set).filter(
    (word, at) => games.includes(word.game) && outcomes[at] === "not-reached",
  );
  return new Set(waiting.map((word) => shownAnswer(set, word)));
}

function gamesInBank({ games }: GameSet, game: number): number[] {
  const isSingle = (at: number): boolean => wordsOf(games[at]!).length === 1 && !isTest(games[at]!);
  if (!games[game] || isTest(games[game])) return [];
  return isSingle(game) ? [...games.keys()].filter(isSingle) : [game];
}

/** A word as the set's pupils see it. */
export function shownAnswer(set: GameSet, { text, game }: Pick<SetWord, "text" | "game">): string {
  const puzzle = set.games[game]!;
  const isLowered = set.settings.lowerCase && !(isTest(puzzle) && isMostlySmall(wordsOf(puzzle)));
  return isLowered ? inSmallLetters(text, puzzle.language) : text;
}
