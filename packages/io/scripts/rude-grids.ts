// These searches share no code with the generator, so that they prove its work and do not repeat it.
import type { Grid } from "@wordtangle/core";
import { STRONG_WORDS } from "@wordtangle/core/internal";
import { rudeWords } from "../src/words/index.ts";

/** A grid as text in which each row ends in a space. A cell is then its index. */
export function rowsOf(grid: Grid): string {
  return grid.map((row) => `${row.join("")} `).join("");
}

/** Every path that spells a word, in the text that `rowsOf` gives. */
export function pathsOf(rows: string, word: string): number[][] {
  const stride = rows.indexOf(" ") + 1;
  let paths: number[][] = [];
  for (let at = rows.indexOf(word[0]!); at >= 0; at = rows.indexOf(word[0]!, at + 1))
    paths.push([at]);
  for (let next = 1; next < word.length && paths.length > 0; next++) {
    paths = paths.flatMap((path) =>
      [-1, 1, -stride, stride]
        .map((step) => path.at(-1)! + step)
        .filter((cell) => rows[cell] === word[next] && !path.includes(cell))
        .map((cell) => [...path, cell]),
    );
  }
  return paths;
}

/** Whether a rude word reads along a row or down a column. */
export function showsRudeWord(grid: Grid): boolean {
  const columns = grid[0]!.map((_, column) => grid.map((row) => row[column]));
  const lines = [...grid, ...columns]
    .map((line) => line.join(""))
    .join(" ")
    .toLowerCase();
  return rudeWords().some((rude) => lines.includes(rude));
}

/** The strong words that can be traced, but for those that an answer holds forwards or backwards. */
export function strongWordsOn(grid: Grid, answers: readonly string[]): string[] {
  const rows = rowsOf(grid);
  const own = answers.flatMap((answer) => [answer, [...answer].reverse().join("")]).join(" ");
  return STRONG_WORDS.filter((word) => !own.includes(word) && pathsOf(rows, word).length > 0);
}
