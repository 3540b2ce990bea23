import { emitKeypressEvents, type Interface, type Key as NodeKey } from "node:readline";
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";

/** A key press: a name such as `left` or `escape`, and the text that it types, if any. */
export interface Key {
  /** A whole paste is one key, named `paste`. */
  readonly name: string;
  readonly text: string;
  readonly shift: boolean;
  /** When it arrived, by `performance.now`. */
  readonly time: number;
}

const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
/** Not every terminal marks a paste, but nobody types a line of four words between two reads. */
const PROSE = /(?:\p{L}\p{M}*\p{P}{0,3} {1,4}[^\s\p{Cc}]{0,40}?){3}\p{L}/u;
/** A terminal hands a long paste over in pieces of at least this many bytes, and then the rest. */
const FULL_PIECE = 1_000;
/** More keys than this are a stuck key or a fault, and are dropped. */
const MOST_WAITING = 2_000;

/** Turns a terminal's bytes into keys, which wait here until they are wanted. */
export class Keyboard {
  readonly #waiting: Key[] = [];
  readonly #decoder = new PassThrough();
  #paste: "marked" | "unmarked" | null = null;
  #wake = (): void => {};

  constructor() {
    // A lone Escape would otherwise be held for half a second, in case more follows.
    emitKeypressEvents(this.#decoder, { escapeCodeTimeout: 50 } as unknown as Interface);
    this.#decoder.on("keypress", (_: string, key: NodeKey) => this.#pressed(key));
  }

  receive(bytes: Buffer): void {
    const text = bytes.toString();
    const isMarked = this.#paste === "marked" || text.includes(PASTE_START);
    if (isMarked || !(this.#paste || PROSE.test(text))) {
      this.#decoder.emit("data", bytes);
      return;
    }
    this.#add({ name: "paste" });
    this.#paste = bytes.length >= FULL_PIECE ? "unmarked" : null;
  }

  /** The next key, after a turn of the event loop, so that a flood holds up no signal. */
  async next(): Promise<Key> {
    await nextTurn();
    while (this.#waiting.length === 0) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#waiting.shift()!;
  }

  hasKeyWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** Forgets the keys that were meant for a screen that has gone. */
  dropWaiting(): void {
    this.#waiting.length = 0;
  }

  #pressed({ name = "", sequence = "", ctrl, meta, shift = false }: NodeKey): void {
    if (sequence === PASTE_START) {
      this.#paste = "marked";
    } else if (sequence === PASTE_END) {
      this.#paste = null;
      this.#add({ name: "paste" });
    } else if (!this.#paste) {
      const text = ctrl || meta || /\p{Cc}/u.test(sequence) ? "" : sequence;
      const known = ctrl && name === "d" ? "escape" : name === "enter" ? "return" : name;
      this.#add({ name: known, text, shift });
    }
  }

  #add({ name = "", text = "", shift = false }: Partial<Key>): void {
    if (this.#waiting.length >= MOST_WAITING) return;
    this.#waiting.push({ name, text, shift, time: performance.now() });
    this.#wake();
  }
}
