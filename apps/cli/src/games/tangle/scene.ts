import {
  type Cell,
  type Direction,
  isTileLetter,
  stepFrom,
  type TangleInput,
  type TanglePlaythrough,
  upperLetters,
} from "@wordtangle/core";
import type { Room } from "../../output/grid.ts";
import { PAGE_KEYS } from "../../screen/layout.ts";
import { answer, type Framing, GIVE_UP, type Question, type Scene } from "../../screen/scene.ts";
import type { Key } from "../../screen/terminal.ts";
import { drawTangle } from "./picture.ts";

const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  up: "north",
  down: "south",
  right: "east",
  left: "west",
};

/** WordTangle's keys. Letters are moves, so every command is on some other key. */
export class TangleScene implements Scene {
  readonly #playthrough: TanglePlaythrough;
  readonly #framing: Framing;
  #question: Question | null = null;
  #notice = "";
  /** The page that a long clue is turned to, and the round that it belongs to. */
  #clue = { round: 0, page: 0 };
  #choices: readonly Cell[] = [];
  /** Where the player has looked around to, on a grid larger than the window. */
  #focus: Cell | undefined;
  /** The round whose path is shown once the game is over. */
  #reviewed: number | undefined;

  constructor(playthrough: TanglePlaythrough, framing: Framing) {
    this.#playthrough = playthrough;
    this.#framing = framing;
  }

  press(key: Key): boolean {
    const question = this.#question;
    const direction = ARROW_KEYS[key.name];
    this.#question = null;
    if (question) {
      answer(question, key);
    } else if (key.name in PAGE_KEYS) {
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
      question: this.#question,
      notice: this.#notice,
      choices: this.#choices,
      focus: this.#focus,
      reviewed: round,
      page: this.#clue.page,
    });
  }

  #playKey({ name, text }: Key, direction: Direction | undefined): void {
    const { undo, grid } = this.#playthrough.getView();
    const isOnGrid = grid.some((row) => row.includes(text));
    if (direction) {
      this.#offer({ type: "step", direction });
    } else if (name === "backspace" || name === "delete") {
      const act = (): void => this.#offer({ type: "undo" });
      const caution = "That letter has no undos left, so undoing it loses the game. Undo?";
      if (undo === "fatal") this.#question = { text: caution, act };
      else act();
    } else if (name === "tab" || (text === "?" && !isOnGrid)) {
      this.#offer({ type: "ask-hint" });
    } else if (text === "!" && !isOnGrid) {
      this.#question = { text: GIVE_UP, act: () => this.#offer({ type: "give-up" }) };
    } else if (isTileLetter(text)) {
      this.#offer({ type: "letter", letter: text });
    }
  }

  #offer(input: TangleInput): void {
    const outcome = this.#playthrough.play(input);
    this.#focus = undefined;
    this.#choices = [];
    this.#notice = outcome.ok ? "" : outcome.message;
    if (outcome.ok || input.type !== "letter") return;
    const [letter] = upperLetters(input.letter);
    const { path, slots } = this.#playthrough.getView();
    if (outcome.choices) {
      this.#choices = outcome.choices;
      this.#notice += " Choose with an arrow key.";
    } else if (path.length === 1 && slots[0] === letter) {
      this.#notice = `${letter} is already chosen. Type the letter that comes after it.`;
    }
  }

  #look(direction: Direction): void {
    const { grid, path } = this.#playthrough.getView();
    for (let step = 0; step < 4; step++) {
      const next = stepFrom(this.#focus ?? path.at(-1)!, direction);
      if (grid[next.row]?.[next.column]) this.#focus = next;
    }
  }
}
