/** A scrambled word and the operations that restore it. Positions count from 0. */
export interface Puzzle {
  /**
   * Resets all state, draws a word and scrambles it. Each transformation draws three numbers: the
   * operation's code, then i, then j.
   */
  generatePuzzle(maxNumberOfLetters: number, numTransformations: number): void;
  /** A copy of the word's letters. */
  getSolution(): string[];
  /** A copy of the present arrangement. */
  getContents(): string[];
  /** The number of letters. */
  getSolutionLength(): number;
  /**
   * Applies operation `code` (0 swap, 1 move, 2 bump or sort) as one attempt, even when i = j. With a
   * bad position or code it throws, and no attempt is charged.
   */
  cellsSelected(i: number, j: number, code: number): void;
  /** Puts the same letters in a given order without counting an attempt, to resume or to undo. */
  arrange(letters: readonly string[]): void;
  /** Whether the arrangement spells the word. Equal letters are interchangeable. */
  isSolutionCorrect(): boolean;
  /** The number of operations that the player has made. */
  getAttempts(): number;
  /** The number of operations that scrambled the word. */
  getNumOfInitTransformations(): number;
}
