import {
  type Cell,
  type Direction,
  pathForTyped,
  pickTile,
  spell,
  splitLetters,
  stepFrom,
  type ThreadView,
  tileCells,
  upperLettersIn,
} from "@wordtangle/core";

const MOST_TYPED = 64;

/** The word that the player is putting together, by typing or with arrows. It costs nothing. */
export class Draft {
  /** The tiles under the word; none if typed letters cannot be traced. */
  path: readonly Cell[] = [];
  cursor: Cell = { column: 0, row: 0 };
  /** Whether the arrows have been used, so that the cursor is worth showing. */
  hasCursor = false;
  readonly #view: () => ThreadView;
  #typed = "";

  constructor(view: () => ThreadView) {
    this.#view = view;
    this.clear();
  }

  word(): string {
    const { grid, language } = this.#view();
    if (this.path.length > 0) return spell(grid, this.path);
    return upperLettersIn(this.#typed, language).join("");
  }

  type(letter: string): void {
    if (this.#typed.length < MOST_TYPED) this.#retype((this.#typed || this.word()) + letter);
  }

  /** Moves the cursor to the next tile that way or, once a path is begun, draws the path on. */
  move(direction: Direction): void {
    const { grid } = this.#view();
    this.hasCursor = true;
    if (this.path.length > 0) {
      const next = stepFrom(this.path.at(-1)!, direction);
      this.#follow(pickTile(grid, this.path, next));
      return;
    }
    // Fallen tiles leave islands, so the cursor goes to the nearest tile anywhere on that side.
    const { column: across, row: down } = stepFrom({ column: 0, row: 0 }, direction);
    const offsets = (cell: Cell): [ahead: number, aside: number] => {
      const [x, y] = [cell.column - this.cursor.column, cell.row - this.cursor.row];
      return [x * across + y * down, Math.abs(x * down + y * across)];
    };
    const cost = (cell: Cell): number => offsets(cell)[0] + 1.5 * offsets(cell)[1];
    const ahead = tileCells(grid).filter((cell) => offsets(cell)[0] > 0);
    this.cursor = ahead.sort((a, b) => cost(a) - cost(b))[0] ?? this.cursor;
    this.#typed = "";
  }

  /** Begins a path at the cursor, or the first time shows where that is. */
  begin(): void {
    if (this.hasCursor) this.#follow([this.cursor]);
    this.hasCursor = true;
  }

  backUp(): void {
    if (this.#typed) this.#retype(splitLetters(this.#typed).slice(0, -1).join(""));
    else this.#follow(this.path.slice(0, -1));
  }

  /** Empties the word, and moves the cursor off a tile that has fallen. */
  clear(): void {
    this.#follow([]);
    const distance = ({ column, row }: Cell): number =>
      Math.abs(column - this.cursor.column) + Math.abs(row - this.cursor.row);
    const tiles = tileCells(this.#view().grid);
    this.cursor = tiles.sort((a, b) => distance(a) - distance(b))[0] ?? this.cursor;
  }

  #retype(text: string): void {
    const { grid, language } = this.#view();
    this.#follow((text && pathForTyped(grid, text, language)) || []);
    this.#typed = text;
  }

  #follow(path: readonly Cell[]): void {
    this.path = path;
    this.cursor = path.at(-1) ?? this.cursor;
    this.#typed = "";
  }
}
