import { counted, solveThread, type ThreadPuzzle } from "@wordtangle/core";
import { drawGrid } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { withText } from "../phrases.ts";
import { directionsOf, routeOf } from "../routes.ts";
import type { FileGame } from "../terminal-game.ts";

function threadOf({ thread, threadWritten }: ThreadPuzzle): { thread: string; threadText: string } {
  return { thread, threadText: threadWritten ?? thread };
}

export const threadFile: FileGame<"thread"> = {
  wordCount: ({ words }) => words.length,
  size: ({ words }) => `${counted(words.length, "word")} and a thread`,
  check(puzzle) {
    const paths = solveThread(puzzle).words;
    // The reader has refused any board on which a word has a second path.
    const rounds = puzzle.words.map(({ clue, ...word }, at) => ({
      lengths: [paths[at]!.length],
      ...withText(word),
      hint: clue,
      ...paths[at]![0],
      paths: 1,
    }));
    return { fields: { rounds, ...threadOf(puzzle) }, lines: [] };
  },
  solve(puzzle, spoken) {
    const paths = solveThread(puzzle);
    const traced = (path: typeof paths.thread) => ({ path, directions: directionsOf(path) });
    const rounds = puzzle.words.map(({ clue, ...word }, at) => ({
      ...withText(word),
      hint: clue,
      ...traced(paths.words[at]!),
    }));
    const shown = (title: string, path: typeof paths.thread): string[] => [
      `${title} (${routeOf(path, spoken)})`,
      ...(spoken ? [] : [...drawGrid(puzzle.grid, { path, loose: true }), ""]),
    ];
    const lines = rounds.flatMap(({ hint, link, path, text }, at) =>
      shown(`${at + 1}. ${paint.bold(text)}: ${hint}${link ? `; ${link}` : ""}`, path),
    );
    const { path, directions } = traced(paths.thread);
    return {
      fields: { rounds, ...threadOf(puzzle), threadPath: path, threadDirections: directions },
      lines: [...lines, ...shown(`The thread: ${paint.bold(threadOf(puzzle).threadText)}`, path)],
    };
  },
};
