// Every set's code depends on the order of what is written here. A new field goes in `extras`.
import {
  type Cell,
  DIRECTIONS,
  directionBetween,
  type GamePuzzle,
  type Grid,
  type Kind,
  LIMITS,
  type ListKind,
  listEntry,
  solveThread,
  stepFrom,
  THREAD_WORDS,
  traceAnswers,
  UNLIMITED,
} from "@wordtangle/core";
import { damaged } from "../share/code-text.ts";
import { formatLetters } from "../text/format-letters.ts";
import type { Packer, Unpacker } from "./packing.ts";

/** How one game goes into a set's code. */
interface Packing<K extends Kind> {
  /** The game's number in a code. */
  readonly number: number;
  pack(puzzle: GamePuzzle<K>, to: Packer): void;
  /** The puzzle in its stored form, which has still to be checked. */
  unpack(from: Unpacker): object;
}

const PLAIN_TILES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ."];

/** In the order of their numbers in a code. */
const SPELL_PROMPTS = ["clue", "voice", "both"] as const;

const PACKINGS: { readonly [K in ListKind]: Packing<K> } = {
  tangle: {
    number: 0,
    pack(puzzle, to) {
      const { title, language, grid, rounds } = puzzle;
      to.optionalLine(title);
      to.extras({ language });
      packGrid(grid, to);
      to.count(rounds.length);
      for (const [round, { path }] of traceAnswers(puzzle).entries()) {
        const { answer, hint, lengths, written, ...start } = rounds[round]!;
        packPath(path ?? [start], grid, to);
        to.line(hint);
        // Where the search for a path gave up, the answer is spelt out.
        to.extras({ lengths, written, answer: path ? undefined : answer });
      }
    },
    unpack(from) {
      const head = { title: from.optionalLine(), ...from.extras() };
      const grid = unpackGrid(from);
      const rounds = Array.from({ length: from.count(LIMITS.rounds) }, () => {
        const { start, answer } = unpackPath(grid, from);
        return { answer, ...start, hint: from.line(), ...from.extras() };
      });
      return { ...head, grid: grid.map(formatLetters), rounds, undos: UNLIMITED };
    },
  },
  jumble: {
    number: 1,
    pack({ solution, scrambled, clue, rules, transformations, ...rest }, to) {
      const { anagrams, lengths, written, language, tiles, plain } = rest;
      to.line(solution);
      to.line(scrambled);
      to.optionalLine(clue);
      to.count((transformations ?? -1) + 1);
      to.extras({
        rules: rules === "classic" ? undefined : rules,
        anagrams,
        language,
        lengths,
        tiles,
        written,
        plain,
      });
    },
    unpack(from) {
      const words = { solution: from.line(), scrambled: from.line(), clue: from.optionalLine() };
      const counted = from.count(LIMITS.transformations + 1);
      const transformations = counted === 0 ? null : counted - 1;
      return {
        rules: "classic",
        ...words,
        transformations,
        ...from.extras(),
        par: null,
        bestFound: undefined,
      };
    },
  },
  thread: {
    number: 2,
    pack(puzzle, to) {
      const { title, language, grid, words, threadWritten } = puzzle;
      const paths = solveThread(puzzle);
      to.optionalLine(title);
      to.extras({ language, threadWritten });
      packGrid(grid, to);
      packPath(paths.thread, grid, to);
      to.count(words.length);
      for (const [at, { clue, link, lengths, written }] of words.entries()) {
        packPath(paths.words[at]!, grid, to);
        to.line(clue);
        to.optionalLine(link);
        to.extras({ lengths, written });
      }
    },
    unpack(from) {
      const head = { title: from.optionalLine(), ...from.extras() };
      const grid = unpackGrid(from);
      const thread = unpackPath(grid, from).answer;
      const words = Array.from({ length: from.count(THREAD_WORDS.most) }, () => ({
        answer: unpackPath(grid, from).answer,
        clue: from.line(),
        link: from.optionalLine(),
        ...from.extras(),
      }));
      return { ...head, grid: grid.map(formatLetters), words, thread };
    },
  },
  spell: {
    number: 3,
    pack({ title, words, prompt, accents, language, clueLanguage }, to) {
      to.optionalLine(title);
      to.choice(SPELL_PROMPTS.indexOf(prompt), SPELL_PROMPTS.length);
      to.flag(accents === "lenient");
      to.optionalLine(language);
      to.extras({ clueLanguage });
      to.count(words.length);
      for (const { text, clue } of words) {
        to.line(text);
        to.optionalLine(clue || undefined);
      }
    },
    unpack: (from) => ({
      title: from.optionalLine(),
      prompt: SPELL_PROMPTS[from.choice(SPELL_PROMPTS.length)],
      accents: from.flag() ? "lenient" : "strict",
      language: from.optionalLine(),
      ...from.extras(),
      words: Array.from({ length: from.count(LIMITS.spellWords) }, () => ({
        text: from.line(),
        clue: from.optionalLine() ?? "",
      })),
    }),
  },
};

export function packGame<K extends Kind>(kind: K, puzzle: GamePuzzle<K>, to: Packer): void {
  const packing = listEntry<Packing<K>>(PACKINGS, kind);
  to.count(packing.number);
  packing.pack(puzzle, to);
}

export function unpackGame(from: Unpacker): object {
  const number = from.count(Number.MAX_SAFE_INTEGER);
  const [kind, packing] = Object.entries(PACKINGS).find(([, each]) => each.number === number) ?? [];
  if (!packing) throw damaged();
  // Through JSON, to drop the optional fields that are not there.
  return JSON.parse(JSON.stringify({ ...packing.unpack(from), kind }));
}

/** Each tile is its place in an alphabet, which is given unless it is A to Z. */
function packGrid(grid: Grid, to: Packer): void {
  const tiles = grid.flat();
  const isPlain = tiles.every((tile) => PLAIN_TILES.includes(tile));
  const alphabet = isPlain ? PLAIN_TILES : [...new Set(tiles)];
  const places = new Map(alphabet.map((tile, place) => [tile, place]));
  to.optionalLine(isPlain ? undefined : alphabet.join(" "));
  to.count(grid[0]!.length - 1);
  to.count(grid.length - 1);
  for (const tile of tiles) to.choice(places.get(tile)!, alphabet.length);
}

function unpackGrid(from: Unpacker): Grid {
  const alphabet = from.optionalLine()?.split(" ") ?? PLAIN_TILES;
  const side = (): number => from.count(LIMITS.gridSide - 1) + 1;
  const [width, height] = [side(), side()];
  const tile = (): string => from.expand(alphabet[from.choice(alphabet.length)]!);
  return Array.from({ length: height }, () => Array.from({ length: width }, tile));
}

/** An answer is already on its grid, so its first cell and two bits a step are enough. */
function packPath(path: readonly Cell[], grid: Grid, to: Packer): void {
  const width = grid[0]!.length;
  to.choice(path[0]!.row * width + path[0]!.column, width * grid.length);
  to.count(path.length - 1);
  for (const [at, cell] of path.slice(1).entries()) {
    to.choice(DIRECTIONS.indexOf(directionBetween(path[at]!, cell)!), DIRECTIONS.length);
  }
}

function unpackPath(grid: Grid, from: Unpacker): { start: Cell; answer: string } {
  const width = grid[0]!.length;
  const place = from.choice(width * grid.length);
  const start = { column: place % width, row: Math.floor(place / width) };
  const path: Cell[] = [start];
  for (let steps = from.count(LIMITS.answerLetters); steps > 0; steps--) {
    path.push(stepFrom(path.at(-1)!, DIRECTIONS[from.choice(DIRECTIONS.length)]!));
  }
  const letters = path.map(({ column, row }) => grid[row]?.[column]);
  if (letters.includes(undefined)) throw damaged();
  return { start, answer: from.expand(letters.join("")) };
}
