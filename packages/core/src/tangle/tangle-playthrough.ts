import { requireArgument } from "../errors.ts";
import {
  type Cell,
  DIRECTIONS,
  directionBetween,
  type Grid,
  letterAt,
  stepFrom,
} from "../grid/grid.ts";
import {
  type Applied,
  noSkipping,
  Playthrough,
  type Status,
  unknownMove,
} from "../play/playthrough.ts";
import type { CharacterTracker } from "./character-tracker.ts";
import { describeTangle } from "./describe.ts";
import type { Game } from "./game.ts";
import type { GameDescriptor } from "./game-descriptor.ts";
import { Guess } from "./guess.ts";
import { findTangleHint, type TangleHint } from "./hints.ts";
import { Lantern } from "./lantern.ts";
import { badHint, guessFull, notANeighbor, offGrid, startTile, tileInUse } from "./rejections.ts";
import { answerOf, NO_HELP, revealedRound, solvedRound, startOf } from "./round-result.ts";
import {
  describeGame,
  puzzleOf,
  type TanglePuzzle,
  trackerFor,
  UNLIMITED,
} from "./tangle-puzzle.ts";
import type {
  RoundResult,
  TangleInput,
  TangleMove,
  TangleOption,
  TangleSkip,
  TangleView,
  TangleWord,
} from "./tangle-view.ts";
import type { Tile } from "./tile.ts";
import { cellsTyped, type Typed } from "./typed-cells.ts";

/** A game of WordTangle in progress. */
export class TanglePlaythrough extends Playthrough<
  TangleInput | TangleWord | TangleSkip,
  TangleMove,
  TangleView
> {
  /** Tells it from the other games' playthroughs. */
  readonly kind = "tangle";
  /** The puzzle being played, answers and all. Show players the view, not this. */
  readonly puzzle: TanglePuzzle;
  readonly #game: Game;
  readonly #grid: Grid;
  readonly #undos: CharacterTracker;
  readonly #closed: RoundResult[] = [];
  #guess!: Guess;
  #lantern!: Lantern;
  #path: Cell[] = [];
  #used = { ...NO_HELP };
  #loss: TangleView["loss"] = null;
  #hint: TangleHint | null = null;
  #justClosed: RoundResult | null = null;

  /** Starts on the first round. It spends a copy of the budget, so a descriptor can be reused. */
  constructor(source: GameDescriptor | TanglePuzzle) {
    super();
    const descriptor = isDescriptor(source) ? source : describeGame(source);
    const game = descriptor.getGame();
    this.#game = game;
    this.puzzle = puzzleOf(descriptor);
    this.#grid = Object.freeze(this.puzzle.grid.map((row) => Object.freeze([...row])));
    const { rounds } = this.puzzle;
    const starts = rounds.length > 0 && rounds.every((round) => letterAt(this.#grid, round));
    requireArgument(starts, "rounds", "{ answer, hint, column, row }[], each starting on the grid");
    this.#undos = descriptor.getUndoTracker()?.copy() ?? trackerFor(game, UNLIMITED);
    // A tracker that lacks one of the grid's letters throws now, not in the middle of a game.
    for (const tile of game.getTiles()) this.#undos.getCount(tile.getLetter());
    this.#startRound();
  }

  getStatus(): Status {
    if (this.#loss) return "lost";
    return this.#closed.length === this.#game.getNumberOfRounds() ? "won" : "playing";
  }

  protected apply(input: TangleInput | TangleWord | TangleSkip): Applied<TangleMove> {
    switch (input.type) {
      case "step":
        if (!DIRECTIONS.includes(input.direction)) return unknownMove(input);
        return this.#add(stepFrom(this.#last(), input.direction));
      case "tile":
        return input.cell ? this.#add(input.cell) : unknownMove(input);
      case "letter":
      case "word":
        return this.#addTyped(input);
      case "undo":
        return this.#undo();
      case "ask-hint":
        return this.#showHint(this.#hint ?? this.#findHint());
      case "hint":
        return input.hint ? this.#showHint(input.hint) : unknownMove(input);
      case "skip":
        return this.#skip();
      case "give-up":
        if (input.skip) return this.#skip();
        this.#settle("gave-up");
        return { ok: true, move: { type: "give-up" } };
      default:
        return unknownMove(input);
    }
  }

  protected describe(): TangleView {
    const view = describeTangle(this.puzzle, {
      status: this.getStatus(),
      loss: this.#loss,
      grid: this.#grid,
      options: this.#options(),
      undo: this.#undoCost(),
      hint: this.#hint,
      path: this.#path,
      guess: this.#guess,
      tracker: this.#undos,
      closed: this.#closed,
      justClosed: this.#justClosed,
      used: this.#used,
      skipping: this.assists.skipping,
    });
    return this.assists.lantern ? this.#lantern.darken(view, this.puzzle.undos) : view;
  }

  protected override answers(): readonly string[] {
    return this.puzzle.rounds.map(({ answer }) => answer);
  }

  #add(cell: Cell): Applied<TangleMove> {
    const tile = this.#tileAt(cell);
    const direction = directionBetween(this.#last(), cell);
    if (this.#guess.getStatus() !== Guess.INCOMPLETE) return guessFull();
    if (!tile) return offGrid();
    if (this.#guess.contains(tile)) return tileInUse();
    if (!direction || !this.#guess.canAdd(tile)) return notANeighbor();
    this.#rememberLight();
    this.#guess.addTile(tile);
    this.#path.push(Object.freeze({ column: cell.column, row: cell.row }));
    this.#settle();
    return { ok: true, move: { type: "step", direction } };
  }

  #addTyped(input: Typed): Applied<TangleMove> {
    if (this.#guess.getStatus() !== Guess.INCOMPLETE) return guessFull();
    const cells = cellsTyped(input, this.describe());
    if ("ok" in cells) return cells;
    const moves = cells.map((cell): TangleMove => {
      const direction = directionBetween(this.#last(), cell)!;
      this.#add(cell);
      return { type: "step", direction };
    });
    // By lantern a word is walked a step at a time, and the steps stand if it then leads nowhere.
    const walksOn = this.assists.lantern && input.type === "word" && !this.#justClosed;
    const rest = walksOn && this.#addTyped(input);
    return { ok: true, moves: rest && "moves" in rest ? [...moves, ...rest.moves] : moves };
  }

  /** A replay draws no views, so the light is noted here before the path changes. */
  #rememberLight(): void {
    if (this.assists.lantern) this.#lantern.shine(this.#grid, this.#path);
  }

  #undo(): Applied<TangleMove> {
    const cost = this.#undoCost();
    if (cost === "none") return startTile();
    if (cost === "fatal") {
      this.#settle("out-of-undos");
    } else {
      if (cost === "limited") this.#undos.reduce(this.#lastLetter());
      this.#rememberLight();
      this.#guess.removeTile();
      this.#path.pop();
      this.#used.undosUsed++;
      this.#settle();
    }
    return { ok: true, move: { type: "undo" } };
  }

  #skip(): Applied<TangleMove> {
    if (!this.assists.skipping) return noSkipping();
    this.#hint = null;
    this.#close({ ...revealedRound(this.puzzle, this.#closed.length, this.#used), skipped: true });
    return { ok: true, move: { type: "give-up", skip: true } };
  }

  #undoCost(): TangleView["undo"] {
    if (this.#path.length === 1) return "none";
    const count = this.#undos.getCount(this.#lastLetter());
    if (count < 0) return "free";
    return count === 0 ? "fatal" : "limited";
  }

  #findHint(): TangleHint {
    const answer = answerOf(this.puzzle, this.#closed.length);
    return findTangleHint(this.#grid, answer, this.#path, (letter) => this.#undos.getCount(letter));
  }

  #showHint(hint: TangleHint): Applied<TangleMove> {
    // A logged hint may come from a damaged save.
    if (hint.kind === "next" && !this.#options().some((way) => way.direction === hint.direction))
      return badHint();
    // Seeing the same hint again, or being told nothing, is free.
    if (this.#hint === null && hint.kind !== "unknown") this.#used.hintsUsed++;
    this.#hint = Object.freeze({ ...hint });
    this.#justClosed = null;
    return { ok: true, move: { type: "hint", hint: this.#hint } };
  }

  /** Brings the game up to date after the path has changed or the player has lost. */
  #settle(loss: TangleView["loss"] = null): void {
    this.#hint = null;
    this.#justClosed = null;
    this.#loss = loss;
    if (loss) return;
    if (this.#guess.getStatus() === Guess.CORRECT) {
      const round = this.#closed.length;
      const path = Object.freeze([...this.#path]);
      this.#close(solvedRound(this.puzzle, round, path, this.#used));
    } else if (this.#undoCost() === "fatal" && this.#options().length === 0) {
      // Where words may be skipped, that is still a way on.
      if (!this.assists.skipping) this.#loss = "stuck";
    }
  }

  #close(result: RoundResult): void {
    this.#closed.push(Object.freeze(result));
    this.#used = { ...NO_HELP };
    if (this.getStatus() === "playing") this.#startRound();
    else if (this.#closed.some(({ skipped }) => skipped)) this.#loss = "gave-up";
    this.#justClosed = result;
  }

  #startRound(): void {
    const round = this.#closed.length;
    const answer = answerOf(this.puzzle, round);
    this.#lantern = new Lantern(answer.length);
    this.#guess = new Guess(answer);
    this.#guess.addTile(this.#game.getStart(round)!);
    this.#path = [startOf(this.puzzle, round)];
    // A one-letter answer is solved by its start tile.
    this.#settle();
  }

  #options(): TangleOption[] {
    return DIRECTIONS.flatMap((direction) => {
      const cell = stepFrom(this.#last(), direction);
      const tile = this.#tileAt(cell);
      return tile && this.#guess.canAdd(tile)
        ? [{ ...cell, direction, letter: tile.getLetter() }]
        : [];
    });
  }

  #tileAt(cell: Cell): Tile | undefined {
    if (letterAt(this.#grid, cell) === undefined) return undefined;
    return this.#game.getTiles()[cell.row * this.#game.getWidth() + cell.column];
  }

  #last(): Cell {
    return this.#path.at(-1)!;
  }

  #lastLetter(): string {
    return this.#guess.getLastTile()!.getLetter();
  }
}

function isDescriptor(source: GameDescriptor | TanglePuzzle): source is GameDescriptor {
  return "getGame" in Object(source);
}
