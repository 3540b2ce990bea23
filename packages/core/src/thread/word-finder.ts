import { type Cell, DIRECTIONS, type Grid, letterAt, sameCell, stepFrom } from "../grid/grid.ts";
import { tileCells } from "./spelling.ts";

const finders = new WeakMap<readonly string[], WordFinder>();

/** Lists the words of a dictionary that can be traced on a grid. */
export class WordFinder {
  /** Every beginning of a word, and whether it is a word itself. */
  readonly #prefixes = new Map<string, boolean>();

  /** Callers pass the same list every time, so its finder is kept. */
  static of(words: readonly string[]): WordFinder {
    if (!finders.has(words)) finders.set(words, new WordFinder(words));
    return finders.get(words)!;
  }

  private constructor(words: readonly string[]) {
    for (const word of words) {
      let prefix = "";
      for (const character of word.toUpperCase()) {
        prefix += character;
        this.#prefixes.set(prefix, this.#prefixes.get(prefix) ?? false);
      }
      this.#prefixes.set(prefix, true);
    }
  }

  /** In upper case, each once. */
  findOn(grid: Grid): string[] {
    const found = new Set<string>();
    const visit = (cell: Cell, trail: readonly Cell[], before: string): void => {
      const letter = letterAt(grid, cell);
      const isWord = letter && this.#prefixes.get(before + letter);
      if (isWord === undefined || trail.some((on) => sameCell(on, cell))) return;
      if (isWord) found.add(before + letter);
      for (const way of DIRECTIONS) visit(stepFrom(cell, way), [...trail, cell], before + letter);
    };
    for (const cell of tileCells(grid)) visit(cell, [], "");
    return [...found];
  }
}
