import type { JumbleMove, JumbleReview, Operation } from "@wordtangle/core";
import type { Room } from "../../output/grid.ts";
import { PAGE_KEYS } from "../../screen/layout.ts";
import { answer, type Framing, GIVE_UP, type Question, type Scene } from "../../screen/scene.ts";
import type { Key } from "../../screen/terminal.ts";
import { drawJumble, drawReview } from "./picture.ts";
import { hintMove, type JumbleGame, reviewOf } from "./summary.ts";

/** Jumble's keys: a cursor picks two cells, and the chosen operation acts on them. */
export class JumbleScene implements Scene {
  readonly #game: JumbleGame;
  readonly #framing: Framing;
  #cursor = 0;
  #picked: number | null = null;
  #op: Operation = "swap";
  #question: Question | null = null;
  #notice = "";
  #page = 0;
  /** The digit that the last key typed, to which the next may add: 1 then 2 is position 12. */
  #digit = "";
  #review: JumbleReview | undefined;
  /** How many moves into the review the player has stepped. */
  #reviewed = 0;

  constructor(game: JumbleGame, framing: Framing) {
    this.#game = game;
    this.#framing = framing;
  }

  press(key: Key): boolean {
    const question = this.#question;
    const leaving = key.name === "escape" || key.name === "q";
    this.#question = null;
    this.#notice = "";
    if (question) {
      answer(question, key);
    } else if (this.#review) {
      const last = Math.max(this.#review.moves.length, this.#review.best.length);
      const change = { left: -1, up: -1, right: 1, down: 1 }[key.name] ?? 0;
      this.#reviewed = Math.max(0, Math.min(last, this.#reviewed + change));
      return leaving || key.name === "return";
    } else if (leaving) {
      if (this.#picked === null) return true;
      this.#picked = null;
    } else {
      this.#playKey(key);
    }
    return false;
  }

  draw(room: Room): string[] {
    const view = this.#game.playthrough.getView();
    if (view.status !== "playing") {
      this.#review ??= reviewOf(this.#game);
      const { scrambled } = this.#game.puzzle;
      const extras = { ...this.#framing, scrambled, review: this.#review, at: this.#reviewed };
      return drawReview(view, room, extras);
    }
    return drawJumble(view, room, {
      heading: this.#framing.heading,
      cursor: this.#cursor,
      picked: this.#picked,
      op: this.#op,
      question: this.#question,
      notice: this.#notice,
      page: this.#page,
    });
  }

  #playKey({ name, text }: Key): void {
    const { letters, operations } = this.#game.playthrough.getView();
    const size = letters.length;
    const turn = { tab: 1, down: 1, up: 2 }[name];
    const place = {
      left: this.#cursor + size - 1,
      right: this.#cursor + 1,
      home: 0,
      end: size - 1,
    }[name];
    const isDigit = /^\d$/.test(text);
    const typed = isDigit
      ? [this.#digit + text, text].map(Number).find((at) => at < size)
      : undefined;
    this.#digit = typed === Number(text) ? text : "";
    if (place !== undefined) this.#cursor = place % size;
    else if (typed !== undefined) this.#cursor = typed;
    else if (name in PAGE_KEYS) this.#page += PAGE_KEYS[name]!;
    else if (turn) this.#op = operations[(operations.indexOf(this.#op) + turn) % 3]!;
    else if (name === "return" || name === "space") this.#pick();
    else if (name === "backspace" && this.#picked !== null) this.#picked = null;
    else if (name === "backspace" || name === "u") this.#offer({ type: "undo" });
    else if (text === "?" || name === "h") this.#offer(hintMove(this.#game));
    else if (text === "!") {
      this.#question = { text: GIVE_UP, act: () => this.#offer({ type: "give-up" }) };
    }
  }

  /** Picking the same cell again lets go of it, and costs no attempt. */
  #pick(): void {
    const [i, j] = [this.#picked, this.#cursor];
    this.#picked = i === null ? j : null;
    if (i !== null && i !== j) this.#offer({ type: "step", step: { op: this.#op, i, j } });
  }

  #offer(move: JumbleMove): void {
    const outcome = this.#game.playthrough.play(move);
    this.#picked = null;
    if (!outcome.ok) this.#notice = outcome.message;
  }
}
