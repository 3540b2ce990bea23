import {
  type Cell,
  type Direction,
  isTileLetter,
  matchTyped,
  sameCell,
  stepFrom,
  TANGLE,
  type TangleInput,
  type TanglePlaythrough,
  type TangleSkip,
} from "@wordtangle/core";
import { isPassedOver } from "@wordtangle/core/internal";
import type { Room } from "../../output/grid.ts";
import { Confirmation, GIVE_UP, READING_TIME } from "../../screen/confirmation.ts";
import type { Key } from "../../screen/keyboard.ts";
import { PAGE_KEYS } from "../../screen/layout.ts";
import { ARROW_KEYS, type Framing, type Scene } from "../../screen/scene.ts";
import { drawTangle } from "./picture.ts";
import { canTrace, MOST_UNDECIDED } from "./typing.ts";

/** A key that follows the last within this many milliseconds belongs to the same run. */
const RUN_GAP = 250;
const SKIP = "Skip this word? It will count as missed.";

/** WordTangle's keys. Letters are moves, so every command is on some other key. */
export class TangleScene implements Scene {
  readonly #playthrough: TanglePlaythrough;
  readonly #framing: Framing;
  readonly #confirmation: Confirmation;
  #notice = "";
  /** The page that a long clue is turned to, and the round that it belongs to. */
  #clue = { round: 0, page: 0 };
  /** The tiles that the first undecided letter could mean. */
  #choices: readonly Cell[] = [];
  /** A letter that could mean two tiles, and those typed after it. None is played yet. */
  #undecided: string[] = [];
  /** After a solved word: until when the next clue counts as unread, and what came meanwhile. */
  #overrun = { until: 0, inputs: [] as TangleInput[] };
  /** Where the player has looked around to, on a grid larger than the window. */
  #focus: Cell | undefined;
  /** The round whose path is shown once the game is over. */
  #reviewed: number | undefined;

  constructor(playthrough: TanglePlaythrough, framing: Framing) {
    this.#playthrough = playthrough;
    this.#framing = framing;
    this.#confirmation = new Confirmation(playthrough);
  }

  press(key: Key): boolean {
    const direction = ARROW_KEYS[key.name];
    if (this.#confirmation.takes(key)) return false;
    if (key.name in PAGE_KEYS) {
      this.#clue.page += PAGE_KEYS[key.name]!;
    } else if (direction && key.shift) {
      this.#look(direction);
    } else if (key.name === "escape") {
      return true;
    } else if (this.#playthrough.getStatus() === "playing") {
      this.#playKey(key, direction);
    } else if (direction) {
      const { round, rounds } = this.#playthrough.getView();
      const change = direction === "south" || direction === "east" ? 1 : rounds - 1;
      this.#reviewed = ((this.#reviewed ?? round) + change) % rounds;
      this.#focus = undefined;
    } else {
      return key.name === "return";
    }
    return false;
  }

  draw(room: Room): string[] {
    const view = this.#playthrough.getView();
    const round = this.#reviewed ?? view.round;
    if (round !== this.#clue.round) this.#clue = { round, page: 0 };
    return drawTangle(view, room, {
      ...this.#framing,
      question: this.#confirmation.show(room),
      mayChoose: this.#mayChoose(),
      notice: this.#notice,
      choices: this.#choices,
      focus: this.#focus,
      reviewed: round,
      page: this.#clue.page,
    });
  }

  #mayChoose(): boolean {
    return Boolean(this.#framing.switchLantern) && this.#playthrough.getMoves().length === 0;
  }

  #playKey(key: Key, direction: Direction | undefined): void {
    const { name, text } = key;
    const { grid } = this.#playthrough.getView();
    const isOnGrid = (letter: string): boolean => grid.some((row) => row.includes(letter));
    if (direction) {
      this.#trace({ type: "step", direction }, key);
    } else if (name === "backspace" || name === "delete") {
      this.#takeBack(key, isOnGrid("Y") ? READING_TIME : 0);
    } else if (name === "tab" || (text === "?" && !isOnGrid(text))) {
      this.#offer({ type: "ask-hint" });
    } else if (text === "*" && !isOnGrid(text) && this.#mayChoose()) {
      this.#framing.switchLantern!();
      this.#clear();
    } else if (text === "!" && !isOnGrid(text)) {
      this.#confirmation.ask({ text: GIVE_UP, act: () => this.#offer({ type: "give-up" }) }, key);
    } else if (text === ">" && !isOnGrid(text) && this.#playthrough.getView().canSkip) {
      this.#confirmation.ask({ text: SKIP, act: () => this.#offer({ type: "skip" }) }, key);
    } else if (isTileLetter(text) && !isPassedOver(text, grid)) {
      this.#trace({ type: "letter", letter: text }, key);
    }
  }

  #trace(input: TangleInput, key: Key): void {
    if (key.time < this.#overrun.until) this.#runOn(input, key);
    else if (input.type === "letter") this.#typeFromStart([...this.#undecided, input.letter]);
    else this.#step(input);
  }

  /**
   * Keys that run on past a solved word, such as a plural's S, would cost undos in a round that
   * has not been read. They count only if they spell its whole answer.
   */
  #runOn(input: TangleInput, key: Key): void {
    const { inputs, until } = this.#overrun;
    this.#overrun.until = Math.max(until, key.time + RUN_GAP);
    if (inputs.push(input) !== this.#playthrough.getView().slots.length - 1) return;
    const { puzzle } = this.#playthrough;
    const trial = TANGLE.restore(puzzle, this.#playthrough.getMoves());
    if (!inputs.every((each) => trial.play(each).ok) || !trial.getView().justSolved) return;
    for (const each of inputs) this.#offer(each);
  }

  /** An arrow also answers "Which A?", and then the letters typed after the A follow. */
  #step(input: TangleInput): void {
    const [choices, later] = [this.#choices, this.#undecided.slice(1)];
    this.#offer(input);
    const { path, justSolved } = this.#playthrough.getView();
    const wasChoice = choices.some((cell) => sameCell(cell, path.at(-1)!));
    if (wasChoice && !justSolved) this.#type(later);
  }

  /** A word may be typed with its first letter or without, even beside a second tile of that letter. */
  #typeFromStart(letters: readonly string[]): void {
    const { grid, path, slots, options, language } = this.#playthrough.getView();
    const [first = "", ...rest] = letters;
    const mayBeStart = path.length === 1 && matchTyped(first, [{ letter: slots[0]! }], language)[0];
    const fits = (typed: readonly string[]): boolean =>
      typed.length < slots.length && canTrace(grid, path, typed.slice(0, MOST_UNDECIDED), language);
    if (!mayBeStart || (!fits(rest) && fits(letters))) {
      this.#type(letters);
      return;
    }
    this.#clear();
    if (fits(letters)) {
      this.#undecided = [...letters];
      this.#choices = matchTyped(first, options, language);
      this.#notice = `Is that the first ${slots[0]} or a second? Type on, or use an arrow key.`;
    } else if (rest.length > 0) {
      this.#type(rest);
    } else {
      this.#notice = `${slots[0]} is already chosen. Type the letter that comes after it.`;
    }
  }

  /** Plays letters up to one that could mean two tiles, unless those after it tell which. */
  #type(letters: readonly string[]): void {
    for (const [at, letter] of letters.entries()) {
      const { grid, path, slots, language } = this.#playthrough.getView();
      const outcome = this.#offer({ type: "letter", letter });
      if (outcome.ok && outcome.view.justSolved) return;
      if (outcome.ok) continue;
      if (!outcome.choices) return;
      const later = letters.slice(
        at + 1,
        at + Math.min(MOST_UNDECIDED, slots.length - path.length),
      );
      const fitting = outcome.choices.filter((cell) =>
        canTrace(grid, [...path, cell], later, language),
      );
      if (fitting.length === 1) {
        this.#offer({ type: "tile", cell: fitting[0]! });
        continue;
      }
      this.#choices = outcome.choices;
      this.#undecided = [letter, ...(fitting.length > 0 ? later : later.slice(0, -1))];
      this.#notice +=
        fitting.length > 0
          ? " Choose with an arrow key, or type on."
          : ` Neither leads to ${later.at(-1)!.toUpperCase()}. Choose with an arrow key.`;
      return;
    }
  }

  #takeBack(key: Key, readingTime: number): void {
    const undecided = this.#undecided;
    const act = (): void => void this.#offer({ type: "undo" });
    if (undecided.length > 0) {
      this.#clear();
      this.#typeFromStart(undecided.slice(0, -1));
    } else if (this.#playthrough.getView().undo === "fatal") {
      const text = "That letter has no undos left, so undoing it loses the game. Undo?";
      this.#confirmation.ask({ text, act, readingTime }, key);
    } else {
      act();
    }
  }

  #offer(input: TangleInput | TangleSkip): ReturnType<TanglePlaythrough["play"]> {
    const outcome = this.#playthrough.play(input);
    this.#clear();
    if (!outcome.ok) this.#notice = outcome.message;
    else if (outcome.view.justSolved) {
      this.#overrun = { until: performance.now() + READING_TIME, inputs: [] };
    }
    return outcome;
  }

  #clear(): void {
    this.#focus = undefined;
    this.#choices = [];
    this.#undecided = [];
    this.#notice = "";
  }

  #look(direction: Direction): void {
    const { grid, path } = this.#playthrough.getView();
    for (let step = 0; step < 4; step++) {
      const next = stepFrom(this.#focus ?? path.at(-1)!, direction);
      if (grid[next.row]?.[next.column] !== undefined) this.#focus = next;
    }
  }
}
