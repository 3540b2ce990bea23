import {
  answerText,
  type GamePuzzle,
  jumbleLetters,
  type Kind,
  solveThread,
  tileLetters,
  traceAnswers,
  upperLettersIn,
} from "@wordtangle/core";
import { writePuzzleFile } from "@wordtangle/io";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Answers } from "../../games/grid/answers.tsx";
import { t } from "../../ui/words.ts";

/** A spelling test is no layout of a list: it is made as the list is handed out. */
type LayoutKind = Exclude<Kind, "spell">;

/** The options that only some games have. */
export type Option =
  "undos" | "difficulty" | "grid" | "effort" | "hidden-word" | "skipping" | "plain";

interface KindInCreate<K extends Kind> {
  /** What a list becomes, as a choice and in a sentence. */
  choice(): string;
  about(): string;
  readonly options: readonly Option[];
  /** The button that makes so many games afresh, and the step that it is in the history. */
  again(games: number): { label: string; what: string };
  /** The puzzle with its answers showing. */
  Key(props: { puzzle: GamePuzzle<K> }): JSX.Element;
  /** Its game file, where the game has such files. */
  file?(puzzle: GamePuzzle<K>): string;
}

const newGrids = (games: number): { label: string; what: string } =>
  games > 1
    ? { label: t("New grids"), what: t("New grids were made.") }
    : { label: t("New grid"), what: t("A new grid was made.") };

/** How Create offers and shows each game, in the order of the choices. */
export const VIEWS: { readonly [K in LayoutKind]: KindInCreate<K> } = {
  tangle: {
    choice: () => "WordTangle",
    about: () => t("Players trace each answer through a grid of letters."),
    options: ["undos", "difficulty", "grid", "effort", "skipping"],
    again: newGrids,
    Key({ puzzle }) {
      const searches = useMemo(() => traceAnswers(puzzle), [puzzle.grid]);
      const results = puzzle.rounds.map((round, at) => ({ ...round, path: searches[at]!.path }));
      return <Answers key={puzzle.grid.join()} grid={puzzle.grid} results={results} />;
    },
    file: writePuzzleFile,
  },
  jumble: {
    choice: () => t("Jumbles"),
    about: () => t("Each word is a small game of its own, with letters to put in order."),
    options: ["difficulty", "plain"],
    again: (games) =>
      games > 1
        ? { label: t("New scrambles"), what: t("New scrambles were made.") }
        : { label: t("New scramble"), what: t("A new scramble was made.") },
    Key({ puzzle }) {
      const { language, clue, par } = puzzle;
      const upper = (text: string): string => upperLettersIn(text, language).join("");
      const { scrambled, solution } = jumbleLetters(puzzle);
      return (
        <div class="create-jumble">
          <p dir="auto" lang={language}>
            {scrambled.map((letter, at) => (
              <span key={at}>{upper(letter)}</span>
            ))}
          </p>
          <p dir="auto">{clue}</p>
          <p class="muted">
            <bdi lang={language}>{answerText({ ...puzzle, answer: solution.map(upper) })}</bdi>
            {par !== null && <span>{t("Par {par}", { par })}</span>}
          </p>
        </div>
      );
    },
  },
  thread: {
    choice: () => t("Thread"),
    about: () => t("From 3 to 12 words, and a hidden word that links them all."),
    options: ["hidden-word", "effort"],
    again: newGrids,
    Key({ puzzle }) {
      const paths = useMemo(() => solveThread(puzzle), [puzzle.grid]);
      const results = [
        {
          answer: puzzle.thread,
          written: puzzle.threadWritten,
          hint: t("The hidden word"),
          path: paths.thread,
        },
        ...puzzle.words.map((word, at) => ({ ...word, hint: word.clue, path: paths.words[at]! })),
      ];
      const grid = tileLetters(puzzle.grid);
      return <Answers key={puzzle.grid.join()} grid={grid} results={results} />;
    },
    file: writePuzzleFile,
  },
};

/** The entry for a puzzle, or for a list's layout. */
export function viewOf<K extends Kind>({ kind }: { kind: K }): KindInCreate<K> {
  return VIEWS[kind as LayoutKind] as KindInCreate<K>;
}

/** Whether a puzzle's game, or the game that a layout makes, has an option. */
export function hasOption(game: { kind: Kind }, option: Option): boolean {
  return viewOf(game).options.includes(option);
}
