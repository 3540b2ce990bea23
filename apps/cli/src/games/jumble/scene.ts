import type { JumbleMove, JumblePlaythrough, JumbleReview, Operation } from "@wordtangle/core";
import type { Room } from "../../output/grid.ts";
import { Confirmation, GIVE_UP } from "../../screen/confirmation.ts";
import type { Key } from "../../screen/keyboard.ts";
import { PAGE_KEYS } from "../../screen/layout.ts";
import type { Framing, Scene } from "../../screen/scene.ts";
import { drawJumble, drawReview } from "./picture.ts";
import { hintMove, reviewOf } from "./summary.ts";

/** Jumble's keys: a cursor picks two cells, and the chosen operation acts on them. */
export class JumbleScene implements Scene {
  readonly #playthrough: JumblePlaythrough;
  readonly #framing: Framing;
  #cursor = 0;
  #picked: number | null = null;
  #op: Operation = "swap";
  readonly #confirmation: Confirmation;
  #notice = "";
  #page = 0;
  /** The digit that the last key typed, to which the next may add: 1 then 2 is position 12. */
  #digit = "";
  #review: JumbleReview | undefined;
  /** How many moves into the review the player has stepped. */
  #reviewed = 0;

  constructor(playthrough: JumblePlaythrough, framing: Framing) {
    this.#playthrough = playthrough;
    this.#framing = framing;
    this.#confirmation = new Confirmation(playthrough);
    this.#followHint();
  }

  press(key: Key): boolean {
    const leaving = key.name === "escape" || key.name === "q";
    this.#notice = "";
    if (this.#confirmation.takes(key)) return false;
    if (this.#review) {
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
    const view = this.#playthrough.getView();
    if (view.status !== "playing") {
      this.#review ??= reviewOf(this.#playthrough);
      const { scrambled } = this.#playthrough.puzzle;
      const extras = { ...this.#framing, scrambled, review: this.#review, at: this.#reviewed };
      return drawReview(view, room, extras);
    }
    return drawJumble(view, room, {
      heading: this.#framing.heading,
      cursor: this.#cursor,
      picked: this.#picked,
      op: this.#op,
      question: this.#confirmation.show(room),
      notice: this.#notice,
      page: this.#page,
    });
  }

  #playKey(key: Key): void {
    const { name, text } = key;
    const { letters, operations, direction } = this.#playthrough.getView();
    const size = letters.length;
    const rightwards = direction === "rtl" ? -1 : 1;
    const turn = { tab: 1, down: 1, up: 2 }[name];
    const place = {
      left: this.#cursor + size - rightwards,
      right: this.#cursor + size + rightwards,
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
    else if (text === "?") this.#offer(hintMove(this.#playthrough));
    else if (text === "!") {
      this.#confirmation.ask({ text: GIVE_UP, act: () => this.#offer({ type: "give-up" }) }, key);
    }
  }

  /** Picking the same cell again lets go of it, and costs no attempt. */
  #pick(): void {
    const [i, j] = [this.#picked, this.#cursor];
    this.#picked = i === null ? j : null;
    if (i !== null && i !== j) this.#offer({ type: "step", step: { op: this.#op, i, j } });
  }

  #offer(move: JumbleMove): void {
    const outcome = this.#playthrough.play(move);
    this.#picked = null;
    if (!outcome.ok) this.#notice = outcome.message;
    this.#followHint();
  }

  /** A hint that names an operation chooses it too. */
  #followHint(): void {
    const { hint } = this.#playthrough.getView();
    if (hint?.kind === "step") this.#op = hint.route[0]!.op;
  }
}
