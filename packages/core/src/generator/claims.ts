import type { Board, Path } from "./board.ts";

export const P = {
  fresh: 16,
  clash: 16,
  second: 24,
  start: 12,
  nearStart: 2,
  bump: 4,
  beam: 40,
  noise: 3,
  decay: 16,
  calm: 0,
  budget: 200,
  wary: 4,
};

/** A word while it is being routed. */
export interface Strand {
  readonly letters: readonly string[];
  /** For each letter, where its row begins in the tables of `Claims`. */
  readonly rows: Int32Array;
  /** Empty until the word is first routed. */
  path: Path;
  /** From this letter on, a false lead is treated as a second path. */
  waryFrom: number;
  /** The entries of `Claims.bans` that the word has raised. */
  readonly bans: number[];
}

/**
 * Which letters the words want on which cells. Words may clash while they negotiate. The tables
 * have a row for each letter, and in it an entry for each cell.
 */
export class Claims {
  readonly board: Board;
  readonly strands: readonly Strand[];
  /** How many words put the letter on the cell. */
  readonly uses: Uint8Array;
  /** How many words would gain a second path from the letter on the cell. */
  readonly bans: Uint8Array;
  /** The surcharge for the trouble that the letter has caused on the cell. */
  readonly history: Uint16Array;
  /** How many words cross each cell. */
  readonly crossings: Uint8Array;
  /** The surcharge for starting on each cell, which spreads start tiles out. */
  readonly crowding: Int32Array;

  constructor(board: Board, words: readonly (readonly string[])[]) {
    const rowOf = new Map<string, number>();
    this.board = board;
    this.strands = words.map((letters) => {
      const rows = new Int32Array(letters.length);
      for (const [at, letter] of letters.entries()) {
        if (!rowOf.has(letter)) rowOf.set(letter, rowOf.size * board.span);
        rows[at] = rowOf.get(letter)!;
      }
      return { letters, rows, path: [], waryFrom: letters.length - 1, bans: [] };
    });
    this.uses = new Uint8Array(rowOf.size * board.span);
    this.bans = new Uint8Array(this.uses.length);
    this.history = new Uint16Array(this.uses.length);
    this.crossings = new Uint8Array(board.span);
    this.crowding = new Int32Array(board.span);
  }

  /** Puts a word down along its path. */
  lay(strand: Strand): void {
    const { rows, path, bans } = strand;
    this.#count(strand, 1);
    for (let at = strand.waryFrom; at < path.length; at++) {
      for (const step of this.board.steps) {
        const beside = path[at - 1]! + step;
        if (path.includes(beside)) continue;
        bans.push(rows[at]! + beside);
        this.bans[rows[at]! + beside]!++;
      }
    }
  }

  /** Takes a word off the board. */
  lift(strand: Strand): void {
    if (strand.path.length > 0) this.#count(strand, -1);
    while (strand.bans.length > 0) this.bans[strand.bans.pop()!]!--;
  }

  /** Makes a letter of a word dearer where it now lies. */
  blame({ rows, path }: Strand, at: number, times = 1): void {
    const entry = rows[at]! + path[at]!;
    this.history[entry] = Math.min(this.history[entry]! + P.bump * times, 0xffff);
  }

  /** Blames each letter of a word that clashes or is banned, and says whether any was. */
  blameDisputes(strand: Strand): boolean {
    const { rows, path, bans } = strand;
    let disputed = false;
    for (let at = 0; at < path.length; at++) {
      const entry = rows[at]! + path[at]!;
      if (this.uses[entry] === this.crossings[path[at]!] && this.bans[entry] === 0) continue;
      this.blame(strand, at);
      disputed = true;
    }
    for (let ban = 0; ban < bans.length; ban++) {
      if (this.uses[bans[ban]!]! > 0) return true;
    }
    return disputed;
  }

  /** Lets old trouble fade. */
  forgive(): void {
    const { history } = this;
    for (let entry = 0; entry < history.length; entry++)
      history[entry] = (history[entry]! * 3) >> 2;
  }

  #count({ rows, path }: Strand, change: number): void {
    for (let at = 0; at < path.length; at++) {
      this.uses[rows[at]! + path[at]!]! += change;
      this.crossings[path[at]!]! += change;
    }
    this.crowding[path[0]!]! += change * P.start;
    for (const step of this.board.steps) this.crowding[path[0]! + step]! += change * P.nearStart;
  }
}
