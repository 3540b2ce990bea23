import { upperLetters } from "../letters/letters.ts";
import { STRONG_WORDS } from "../play/strong-words.ts";
import type { Board, Path, PlacedWords, Tiles } from "./board.ts";

/** The beginning of one or more rude words: a node of their trie. */
interface Prefix {
  readonly letter: string;
  readonly shorter: Prefix | null;
  readonly longer: Map<string, Prefix>;
  isWord: boolean;
  /** The strong word that this is, if any. */
  strong?: string;
  beginsStrong?: boolean;
}

const SHORTEST_WORD = 3;
const MOST_STEPS = 5_000;

let latest: RudeWords | undefined;

/** A tile as it reads at a glance: without its accents. */
export function bare(letter: string): string {
  return letter < "\u0080" && letter.length < 2
    ? letter
    : letter.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/**
 * Finds rude words among tiles: those of a list, and always the strong ones. Every method takes
 * tiles that are already `bare`.
 */
export class RudeWords {
  readonly #words: readonly string[];
  readonly #root: Prefix = { letter: "", shorter: null, longer: new Map(), isWord: false };
  readonly #endingIn = new Map<string, Prefix[]>();

  /** Callers pass the same list every time, so the latest trie is kept. */
  static of(words: readonly string[]): RudeWords {
    if (!latest?.isMadeOf(words)) latest = new RudeWords(words);
    return latest;
  }

  private constructor(words: readonly string[]) {
    this.#words = [...words];
    for (const word of words) {
      const letters = upperLetters(word).map(bare);
      if (letters.length < SHORTEST_WORD) continue;
      this.#add(letters);
    }
    for (const word of STRONG_WORDS) {
      const whole = this.#add([...word]);
      whole.strong = word;
      for (let part: Prefix | null = whole; part; part = part.shorter) part.beginsStrong = true;
    }
  }

  /**
   * The paths, however they wind, of strong words that lie inside no answer. One that an answer
   * holds backwards, as GOWN does, can be traced on any grid, and so is left out too.
   */
  findStrong({ board, placements }: PlacedWords, tiles: Tiles): Path[] {
    const isInside = (word: string): boolean =>
      placements.some(({ letters }) =>
        [letters, [...letters].reverse()].some((way) => way.map(bare).join("").includes(word)),
      );
    const found: Path[] = [];
    const trail: number[] = [];
    const visit = (cell: number, before: Prefix): void => {
      const prefix = before.longer.get(tiles[cell]!);
      if (!prefix?.beginsStrong || trail.includes(cell)) return;
      trail.push(cell);
      if (prefix.strong && !isInside(prefix.strong)) found.push([...trail]);
      for (const step of board.steps) visit(cell + step, prefix);
      trail.pop();
    };
    for (const cell of board.cells) visit(cell, this.#root);
    return found;
  }

  /** The rude words along rows and columns, either way, that are not a stretch of an answer. */
  findInLines({ board, placements }: PlacedWords, tiles: Tiles): Path[] {
    const found: Path[] = [];
    for (const first of board.cells) {
      const opening = this.#root.longer.get(tiles[first]!);
      for (const step of board.steps) {
        for (let prefix = opening, length = 1; prefix; length++) {
          if (prefix.isWord) found.push(Array.from({ length }, (_, at) => first + at * step));
          prefix = prefix.longer.get(tiles[first + length * step]!);
        }
      }
    }
    return found.filter((line) => !placements.some(({ path }) => isStretchOf(path, line)));
  }

  /** Whether a rude word winds through a cell. A search that runs out of steps says yes. */
  windsThrough(board: Board, tiles: Tiles, cell: number): boolean {
    const trail = [cell];
    let stepsLeft = MOST_STEPS;

    const stepFrom = (from: number, goesOn: (next: number) => boolean): boolean =>
      --stepsLeft < 0 ||
      board.steps.some((step) => {
        if (trail.includes(from + step)) return false;
        trail.push(from + step);
        const found = goesOn(from + step);
        trail.pop();
        return found;
      });
    const finishes = (from: number, prefix: Prefix | undefined): boolean =>
      prefix !== undefined &&
      (prefix.isWord || stepFrom(from, (next) => finishes(next, prefix.longer.get(tiles[next]!))));
    // Traces `whole` backwards to its first letter, and then the rest of a word onwards from `cell`.
    const begins = (from: number, { shorter }: Prefix, whole: Prefix): boolean =>
      shorter === this.#root
        ? finishes(cell, whole)
        : stepFrom(
            from,
            (next) => tiles[next] === shorter!.letter && begins(next, shorter!, whole),
          );

    const around = board.steps.map((step) => tiles[cell + step]);
    return (this.#endingIn.get(tiles[cell]!) ?? []).some(
      (prefix) =>
        (prefix.shorter === this.#root || around.includes(prefix.shorter!.letter)) &&
        begins(cell, prefix, prefix),
    );
  }

  private isMadeOf(words: readonly string[]): boolean {
    return words.length === this.#words.length && words.every((w, at) => w === this.#words[at]);
  }

  #add(letters: readonly string[]): Prefix {
    const whole = letters.reduce((prefix, letter) => this.#extend(prefix, letter), this.#root);
    whole.isWord = true;
    return whole;
  }

  #extend(shorter: Prefix, letter: string): Prefix {
    let prefix = shorter.longer.get(letter);
    if (!prefix) {
      prefix = { letter, shorter, longer: new Map(), isWord: false };
      shorter.longer.set(letter, prefix);
      if (!this.#endingIn.has(letter)) this.#endingIn.set(letter, []);
      this.#endingIn.get(letter)!.push(prefix);
    }
    return prefix;
  }
}

function isStretchOf(path: Path, line: Path): boolean {
  const from = path.indexOf(line[0]!);
  return from >= 0 && line.every((cell, at) => path[from + at] === cell);
}
