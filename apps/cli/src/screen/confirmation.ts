import type { Room } from "../output/grid.ts";
import { paint } from "../output/paint.ts";
import { wrapped } from "../output/text.ts";
import type { Key } from "./keyboard.ts";

/** A move that waits for a yes, because it costs something. */
interface Question {
  readonly text: string;
  readonly act: () => void;
  /** Milliseconds for which it must have shown, where a y could be meant as a letter. */
  readonly readingTime?: number;
}

/** Long enough that a hand which is typing on has stopped. */
export const READING_TIME = 500;

export const GIVE_UP = "Give up and see the answer?";

/** Asks one question at a time, and takes no answer that was typed before it could be read. */
export class Confirmation {
  readonly #game: { getMoves(): readonly unknown[] };
  #open: { question: Question; opener: Key } | null = null;
  /** The question that was last asked, at which move, and when it first showed. */
  #last = { id: "", shownAt: Number.POSITIVE_INFINITY };

  constructor(game: { getMoves(): readonly unknown[] }) {
    this.#game = game;
  }

  ask(question: Question, opener: Key): void {
    this.#open = { question, opener };
    const id = `${this.#game.getMoves().length} ${question.text}`;
    if (id !== this.#last.id) this.#last = { id, shownAt: Number.POSITIVE_INFINITY };
  }

  /** Whether the key went to an open question. It acts on y, and closes on most other keys. */
  takes(key: Key): boolean {
    if (!this.#open) return false;
    const { question, opener } = this.#open;
    const isYes = key.text.toLowerCase() === "y";
    const isEarly = key.time < this.#last.shownAt + (question.readingTime ?? 0);
    const isRepeat = key.name === opener.name && key.text === opener.text;
    if (isRepeat || (isYes && isEarly)) return true;
    this.#open = null;
    if (isYes) question.act();
    return true;
  }

  /** The open question's lines, if there is one. From now on it counts as shown. */
  show({ columns }: Room): string[] | null {
    if (!this.#open) return null;
    this.#last.shownAt = Math.min(this.#last.shownAt, performance.now());
    return wrapped(`${this.#open.question.text} (y/n)`, columns).map(paint.yellow);
  }
}
