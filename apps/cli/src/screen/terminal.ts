import { emitKeypressEvents, type Interface, type Key as NodeKey } from "node:readline";
import type { Room } from "../output/grid.ts";
import { show } from "../output/streams.ts";

/** A key press: a name such as `left` or `escape`, and the text that it types, if any. */
export interface Key {
  readonly name: string;
  readonly text: string;
  readonly shift: boolean;
}

// The alternate screen, a hidden cursor and no line wrap; then the three undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** The whole terminal, taken for a game and given back however the program ends. */
export class Terminal {
  readonly #keys: Key[] = [];
  readonly #undo: (() => void)[] = [];
  #wake = (): void => {};
  #picture: (room: Room) => readonly string[] = () => [];

  constructor() {
    const { stdin, stdout } = process;
    // A lone Escape would otherwise be held for half a second, in case more follows.
    emitKeypressEvents(stdin, { escapeCodeTimeout: 50 } as unknown as Interface);
    this.#listen(stdin, "keypress", (_: string, key: NodeKey) => this.#pressed(key));
    this.#listen(stdin, "end", () => process.exit());
    // The terminal has been closed, or taken back by the shell.
    this.#listen(stdin, "error", () => process.exit(SIGNALS.SIGHUP));
    this.#listen(stdout, "resize", () => this.draw(this.#picture));
    this.#listen(process, "exit", () => this.close());
    this.#listen(process, "SIGCONT", () => this.#take());
    for (const [signal, status] of Object.entries(SIGNALS)) {
      this.#listen(process, signal, () => process.exit(status));
    }
    this.#take();
  }

  /** Shows a picture, and shows it again whenever the window changes size. */
  draw(picture: (room: Room) => readonly string[]): void {
    this.#picture = picture;
    const rows = process.stdout.rows || 24;
    const lines = picture({ columns: (process.stdout.columns || 80) - 2, rows });
    const at = (row: number): string => `\x1b[${row + 1}H\x1b[K ${lines[row] ?? ""}`;
    show(Array.from({ length: rows }, (_, row) => at(row)).join(""));
  }

  /** The next key. Keys pressed while a move is being saved wait their turn. */
  async nextKey(): Promise<Key> {
    while (this.#keys.length === 0) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#keys.shift()!;
  }

  close(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#release();
  }

  #pressed({ name = "", sequence = "", ctrl, meta, shift = false }: NodeKey): void {
    if (ctrl && name === "c") process.exit(SIGNALS.SIGINT);
    if (ctrl && name === "z" && process.platform !== "win32") {
      this.#release();
      process.kill(0, "SIGTSTP");
      // This is reached once the job is continued, or at once where there is no job control.
      this.#take();
      return;
    }
    const text = ctrl || meta || /\p{Cc}/u.test(sequence) ? "" : sequence;
    const known = ctrl && name === "d" ? "escape" : name === "enter" ? "return" : name;
    this.#keys.push({ name: known, text, shift });
    this.#wake();
  }

  #take(): void {
    process.stdin.setRawMode(true).resume();
    show(ENTER);
    this.draw(this.#picture);
  }

  #release(): void {
    show(LEAVE);
    // A terminal that is no longer ours refuses this, and then there is nothing left to restore.
    const ignore = (): void => {};
    process.stdin.on("error", ignore).setRawMode(false).pause().off("error", ignore);
  }

  #listen<Args extends unknown[]>(
    emitter: NodeJS.EventEmitter,
    event: string,
    listener: (...args: Args) => void,
  ): void {
    emitter.prependListener(event, listener as () => void);
    this.#undo.push(() => emitter.off(event, listener as () => void));
  }
}
