// Thread's rules, written from their description and sharing no code with core.

export interface ModelWord {
  text: string;
  tiles: number[];
}

const ENDING = /^(S|ES|N|EN|Y|D|.?ED|.?ING)$/;

/** Whether one word is the other, of three letters or more, with an English ending. */
function differByEnding(one: string, other: string) {
  const [stem, longer] = one.length < other.length ? [one, other] : [other, one];
  return stem.length >= 3 && longer.startsWith(stem) && ENDING.test(longer.slice(stem.length));
}

export function touching(width: number, one: number, other: number) {
  const across = Math.abs((one % width) - (other % width));
  return across + Math.abs(Math.floor(one / width) - Math.floor(other / width)) === 1;
}

/** Every path that spells the letters, from any tile. */
export function pathsOf(width: number, board: string[], letters: string[]) {
  let paths: number[][] = [[]];
  for (const letter of letters) {
    paths = paths.flatMap((path) =>
      [...board.keys()]
        .filter((tile) => board[tile] === letter && !path.includes(tile))
        .filter((tile) => path.length === 0 || touching(width, path.at(-1)!, tile))
        .map((tile) => [...path, tile]),
    );
  }
  return paths;
}

export class ThreadModel {
  readonly found = new Set<number>();
  readonly wrong: string[] = [];
  /** Hints taken, by clue; the thread's are under `null`. */
  readonly marks = new Map<number | null, number>();
  hiddenAtPull: number | undefined;
  gaveUp = false;
  nearMisses = 0;

  constructor(
    readonly width: number,
    readonly letters: string[],
    readonly words: ModelWord[],
    readonly thread: ModelWord,
    readonly english: boolean,
  ) {}

  get pulled() {
    return this.hiddenAtPull !== undefined;
  }

  get hidden() {
    return [...this.words.keys()].filter((clue) => !this.found.has(clue));
  }

  get open() {
    return this.pulled ? this.hidden : this.hidden.slice(0, 2);
  }

  get board() {
    const needed = this.hidden.flatMap((clue) => this.words[clue]!.tiles);
    if (!this.pulled) needed.push(...this.thread.tiles);
    return this.letters.map((letter, tile) => (needed.includes(tile) ? letter : "."));
  }

  get status() {
    if (this.gaveUp || this.wrong.length === 3) return "lost";
    return this.board.every((letter) => letter === ".") ? "won" : "playing";
  }

  get hints() {
    return [...this.marks.values()].reduce((sum, count) => sum + count, 0);
  }

  get stars() {
    if (this.status !== "won") return 0;
    const help = this.hints + this.wrong.length;
    if (this.hiddenAtPull! >= 3 && help === 0) return 3;
    return this.hiddenAtPull! >= 1 && help <= 2 ? 2 : 1;
  }

  marked(clue: number | null) {
    return (clue === null ? this.thread : this.words[clue]!).tiles.slice(
      0,
      this.marks.get(clue) ?? 0,
    );
  }

  /** Traces or pulls a path. False when it changes nothing. */
  offer(path: number[], pulling: boolean) {
    const { board } = this;
    const isPath = path.every(
      (tile, at) =>
        (board[tile] ?? ".") !== "." &&
        path.indexOf(tile) === at &&
        (at === 0 || touching(this.width, path[at - 1]!, tile)),
    );
    if (this.status !== "playing" || path.length === 0 || !isPath) return false;
    const text = path.map((tile) => board[tile]).join("");
    const clue = this.words.findIndex((word) => word.text === text);
    if (clue >= 0) {
      if (this.found.has(clue)) return false;
      this.found.add(clue);
      return true;
    }
    if (this.pulled) return false;
    if (text === this.thread.text && (pulling || this.hidden.length === 0)) {
      this.hiddenAtPull = this.hidden.length;
      return true;
    }
    if (!pulling || path.length === 1 || this.wrong.includes(text)) return false;
    if (this.english && differByEnding(text, this.thread.text)) {
      this.nearMisses++;
      return false;
    }
    this.wrong.push(text);
    return true;
  }

  /** False when the clue is not open, or all of its tiles are marked. */
  hint(clue: number | null) {
    const allowed = clue === null ? this.hidden.length === 0 : this.open.includes(clue);
    if (this.status !== "playing" || !allowed) return false;
    const count = this.marks.get(clue) ?? 0;
    if (count === (clue === null ? this.thread : this.words[clue]!).tiles.length) return false;
    this.marks.set(clue, count + 1);
    return true;
  }

  giveUp() {
    if (this.status !== "playing") return false;
    this.gaveUp = true;
    return true;
  }
}
