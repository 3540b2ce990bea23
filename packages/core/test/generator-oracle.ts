// Slow, obvious checks of the generator's guarantees, which share no code with it.
import type { TanglePuzzle } from "../src/index.ts";

type Place = readonly [column: number, row: number];

const WAYS: readonly Place[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];
const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });

const lettersOf = (text: string) => Array.from(segmenter.segment(text), (part) => part.segment);
// Accents go, but the marks that make one kana of another stay.
const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase();
const around = ([x, y]: Place) => WAYS.map(([dx, dy]): Place => [x + dx, y + dy]);
const has = (path: readonly Place[], [x, y]: Place) => path.some((p) => p[0] === x && p[1] === y);
const key = (path: readonly Place[]) => ` ${path.join(" ")} `;

function placesOf(grid: TanglePuzzle["grid"]): Place[] {
  return grid.flatMap((row, y) => row.map((_, x): Place => [x, y]));
}

function spellings(grid: TanglePuzzle["grid"], letters: string[], path: Place[]): Place[][] {
  const last = path.at(-1)!;
  if (grid[last[1]]?.[last[0]] !== letters[path.length - 1]) return [];
  if (path.length === letters.length) return [path];
  return around(last)
    .filter((next) => !has(path, next))
    .flatMap((next) => spellings(grid, letters, [...path, next]));
}

/** For each round, every path that spells its answer from its start. */
export function answerPaths({ grid, rounds }: TanglePuzzle): Place[][][] {
  return rounds.map((round) =>
    spellings(grid, lettersOf(round.answer), [[round.column, round.row]]),
  );
}

/** The tiles that no answer uses. */
export function fillerOf(puzzle: TanglePuzzle): Place[] {
  const used = new Set(answerPaths(puzzle).flat(2).map(String));
  return placesOf(puzzle.grid).filter((place) => !used.has(String(place)));
}

/** A sentence for each broken guarantee. */
export function brokenGuarantees(puzzle: TanglePuzzle, rudeWords: readonly string[] = []) {
  const paths = answerPaths(puzzle);
  const broken = paths.flatMap(({ length }, round) =>
    length === 1 ? [] : [`${puzzle.rounds[round]!.answer} has ${length} paths`],
  );
  const grid = puzzle.grid.map((row) => row.map(plain));
  const filler = fillerOf(puzzle);
  for (const word of rudeWords) {
    const letters = lettersOf(plain(word));
    for (const path of placesOf(grid).flatMap((start) => spellings(grid, letters, [start]))) {
      const isStraight = [0, 1].some((axis) => path.every((p) => p[axis] === path[0]![axis]));
      const isOwn = paths.flat().some((answer) => key(answer).includes(key(path)));
      if (isStraight && !isOwn) broken.push(`${word} reads along${key(path)}`);
      if (path.some((place) => has(filler, place))) broken.push(`filler completes ${word}`);
    }
  }
  return broken;
}

/** Bends, and unused neighbours that hold the next letter, over all of a puzzle's paths. */
export function measureDifficulty(puzzle: TanglePuzzle) {
  let bends = 0;
  let falseLeads = 0;
  const letterAt = ([x, y]: Place) => puzzle.grid[y]?.[x];
  for (const path of answerPaths(puzzle).flat()) {
    for (const [at, place] of path.entries()) {
      const twoBack = path[at - 2];
      if (twoBack && twoBack[0] !== place[0] && twoBack[1] !== place[1]) bends++;
      if (at === 0) continue;
      falseLeads += around(path[at - 1]!).filter(
        (other) => letterAt(other) === letterAt(place) && !has(path.slice(0, at + 1), other),
      ).length;
    }
  }
  return { bends, falseLeads };
}
