import { type Cell, type Grid, letterAt, sameCell } from "../grid/grid.ts";
import { blanksOf } from "../letters/blanks.ts";
import { writingOf } from "../letters/language.ts";
import {
  type Applied,
  Playthrough,
  type Rejection,
  type Status,
  unknownMove,
} from "../play/playthrough.ts";
import * as rejections from "./rejections.ts";
import { isNearMiss, PULLS, threadStars } from "./scoring.ts";
import { pathOf, spell } from "./spelling.ts";
import { EMPTY_CELL, requireThread, type ThreadPuzzle } from "./thread-puzzle.ts";
import type {
  ThreadClue,
  ThreadEvent,
  ThreadInput,
  ThreadMove,
  ThreadView,
} from "./thread-view.ts";
import { isPath, pathForTyped, typedWord } from "./tracing.ts";

/** A clued word or the thread, as it lies on the board. */
interface Hidden {
  readonly answer: string;
  readonly path: readonly Cell[];
  found: boolean;
  hints: number;
}

const OPEN_CLUES = 2;

/** A game of Thread in progress. */
export class ThreadPlaythrough extends Playthrough<ThreadInput, ThreadMove, ThreadView> {
  /** Tells it from the other games' playthroughs. */
  readonly kind = "thread";
  /** The puzzle being played. It holds the answers, so show only the view. */
  readonly puzzle: ThreadPuzzle;
  readonly #words: readonly Hidden[];
  readonly #thread: Hidden;
  readonly #events: ThreadEvent[] = [];
  readonly #wrongPulls: string[] = [];
  #grid: Grid;
  #foundBeforePull: number | null = null;
  #gaveUp = false;

  /** Throws an `InputError` if a word is not on the grid. `checkThread` checks the rest. */
  constructor(puzzle: ThreadPuzzle) {
    super();
    requireThread(puzzle);
    const hide = (answer: string): Hidden => {
      return { answer, path: pathOf(puzzle.grid, answer), found: false, hints: 0 };
    };
    this.puzzle = puzzle;
    this.#grid = puzzle.grid;
    this.#words = puzzle.words.map(({ answer }) => hide(answer));
    this.#thread = hide(puzzle.thread);
  }

  getStatus(): Status {
    if (this.#loss()) return "lost";
    return this.#thread.found && this.#unfound().length === 0 ? "won" : "playing";
  }

  /**
   * Why pulling this word would be refused at no cost, or `null` if it is a real bet. It goes only
   * by what the player can see, so a near miss and an unfound answer both count as bets.
   *
   * @internal
   */
  whyPullIsFree(text: string): Rejection | null {
    const { language } = this.puzzle;
    const path = pathForTyped(this.#grid, text, language);
    const word = path ? spell(this.#grid, path) : typedWord(text, language);
    const shown = this.masked(word);
    if (this.#named(word)?.found) return rejections.alreadyFound(shown);
    if (!path) return rejections.notOnBoard(shown);
    if (path.length < 2) return rejections.tooShort();
    return this.#wrongPulls.includes(word) ? rejections.alreadyPulled(shown) : null;
  }

  protected apply(input: ThreadInput): Applied<ThreadMove> {
    switch (input.type) {
      case "trace":
      case "pull":
        if ("word" in input) return this.#offerTyped(input.type, input.word);
        return Array.isArray(input.path) ? this.#offer(input.type, input.path) : unknownMove(input);
      case "ask-hint":
        return this.#hint(this.#clueToHint());
      case "hint":
        return this.#hint(input.clue === undefined ? this.#clueToHint() : input.clue);
      case "give-up":
        this.#gaveUp = true;
        return { ok: true, move: { type: "give-up" } };
      default:
        return unknownMove(input);
    }
  }

  protected describe(): ThreadView {
    const status = this.getStatus();
    const thread = this.#thread.found || status !== "playing" ? this.#thread : null;
    const { threadWritten } = this.puzzle;
    const hintsUsed = this.#events.filter(({ type }) => type === "hint").length;
    const hidden = this.#words.length - (this.#foundBeforePull ?? this.#foundCount());
    const starsAtStake = threadStars(hidden, hintsUsed + this.#wrongPulls.length);
    return {
      kind: "thread",
      status,
      loss: this.#loss(),
      grid: this.#grid,
      tangle: this.puzzle.grid,
      clues: this.#words.map((word, at) => this.#describeClue(word, at)),
      thread: thread?.answer ?? null,
      ...(thread && threadWritten && { threadWritten }),
      threadPath: thread?.path ?? null,
      threadMarked: markedTiles(this.#thread),
      onlyThreadLeft: !thread && this.#unfound().length === 0,
      foundBeforePull: this.#foundBeforePull,
      pullsLeft: PULLS - this.#wrongPulls.length,
      wrongPulls: this.#wrongPulls.map((word) => this.masked(word)),
      hintsUsed,
      events: [...this.#events],
      starsAtStake,
      stars: status === "won" ? starsAtStake : 0,
      ...writingOf(this.#words[0]!.answer, { language: this.puzzle.language }),
    };
  }

  protected override answers(): readonly string[] {
    return [...this.#words, this.#thread].map(({ answer }) => answer);
  }

  #describeClue(word: Hidden, at: number): ThreadClue {
    const { clue, link = null, lengths, written } = this.puzzle.words[at]!;
    const isOver = this.getStatus() !== "playing";
    const isShown = word.found || isOver;
    const isOpen = isShown || this.#open().includes(word);
    return {
      state: word.found ? "found" : isOver ? "missed" : isOpen ? "open" : "closed",
      clue: isOpen ? clue : null,
      length: isOpen ? word.path.length : null,
      ...(isOpen && lengths && { lengths }),
      ...(isOpen &&
        written && {
          blanks: blanksOf(
            word.path.map((cell) => letterAt(this.puzzle.grid, cell)!),
            { lengths, written },
          ),
        }),
      answer: isShown ? word.answer : null,
      ...(isShown && written && { written }),
      path: isShown ? word.path : null,
      marked: markedTiles(word),
      link: isOver || (word.found && this.#thread.found) ? link : null,
    };
  }

  #loss(): ThreadView["loss"] {
    if (this.#gaveUp) return "gave-up";
    return this.#wrongPulls.length === PULLS ? "out-of-pulls" : null;
  }

  #unfound(): Hidden[] {
    return this.#words.filter(({ found }) => !found);
  }

  #foundCount(): number {
    return this.#words.length - this.#unfound().length;
  }

  #open(): Hidden[] {
    return this.#unfound().slice(0, this.#thread.found ? undefined : OPEN_CLUES);
  }

  #offerTyped(type: "trace" | "pull", text: string): Applied<ThreadMove> {
    if (typeof text !== "string") return unknownMove({ type, word: text });
    const { language } = this.puzzle;
    const word = typedWord(text, language);
    const path = word ? pathForTyped(this.#grid, text, language) : [];
    if (path) return this.#offer(type, path);
    return this.#named(word)?.found ? rejections.alreadyFound(word) : rejections.notOnBoard(word);
  }

  #offer(type: "trace" | "pull", cells: readonly Cell[]): Applied<ThreadMove> {
    const path = cells.map((cell) => ({ column: cell?.column, row: cell?.row }));
    if (!isPath(this.#grid, path)) return rejections.badPath();
    const word = spell(this.#grid, path);
    const named = this.#named(word);
    const isPull = type === "pull" && !this.#thread.found;
    if (named?.found) return rejections.alreadyFound(word);
    if (named && (named !== this.#thread || isPull || this.#unfound().length === 0)) {
      this.#find(named);
    } else {
      if (path.length < 2) return rejections.tooShort();
      if (!isPull) return rejections.notAnAnswer(word);
      if (this.#wrongPulls.includes(word)) return rejections.alreadyPulled(word);
      if (isNearMiss(word, this.#thread.answer, this.puzzle.language)) {
        return rejections.nearMiss(word);
      }
      this.#wrongPulls.push(word);
      this.#events.push({ type: "wrong-pull", word: this.masked(word) });
    }
    return { ok: true, move: { type, path } };
  }

  #named(word: string): Hidden | undefined {
    return [...this.#words, this.#thread].find(({ answer }) => answer === word);
  }

  #find(word: Hidden): void {
    word.found = true;
    const needed = [...this.#words, this.#thread].flatMap(({ found, path }) => (found ? [] : path));
    const fallen = word.path.filter((cell) => !needed.some((other) => sameCell(other, cell)));
    this.#grid = this.#grid.map((letters, row) =>
      letters.map((letter, column) =>
        fallen.some((cell) => sameCell(cell, { column, row })) ? EMPTY_CELL : letter,
      ),
    );
    if (word === this.#thread) {
      this.#foundBeforePull = this.#foundCount();
      this.#events.push({ type: "pulled", fallen });
    } else {
      this.#events.push({ type: "found", clue: this.#words.indexOf(word), fallen });
    }
  }

  #clueToHint(): number | null {
    const open = this.#open();
    const word = open.find(({ hints, path }) => hints < path.length) ?? open[0];
    return word ? this.#words.indexOf(word) : null;
  }

  #hint(clue: number | null): Applied<ThreadMove> {
    const word = clue === null ? this.#thread : this.#words[clue];
    if (clue === null && this.#unfound().length > 0) return rejections.hintTooSoon();
    if (!word || (clue !== null && !this.#open().includes(word))) {
      return rejections.clueNotOpen(Number(clue));
    }
    const cell = word.path[word.hints];
    if (!cell) return rejections.allMarked();
    word.hints++;
    this.#events.push({ type: "hint", clue, cell });
    return { ok: true, move: { type: "hint", clue } };
  }
}

function markedTiles({ path, hints }: Hidden): readonly Cell[] {
  return path.slice(0, hints);
}
