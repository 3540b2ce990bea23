import type { Room } from "../output/grid.ts";
import { SIGNALS } from "../output/program.ts";
import { inVisualOrder } from "../output/right-to-left.ts";
import { show } from "../output/streams.ts";
import { Keyboard } from "./keyboard.ts";

// The alternate screen, a hidden cursor, no line wrap, marked pastes and no reordering of
// right-to-left text; then the five undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[8l";
const LEAVE = "\x1b[0m\x1b[8h\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const CTRL_C = 3;
const CTRL_Z = 26;

/** The whole terminal, taken for a game and given back however the program ends. */
export class Terminal {
  readonly keyboard: Keyboard = new Keyboard();
  readonly #undo: (() => void)[] = [];
  #picture: (room: Room) => readonly string[] = () => [];

  constructor() {
    const { stdin, stdout } = process;
    this.#listen(stdin, "data", (bytes: Buffer | string) => this.#receive(Buffer.from(bytes)));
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
    const at = (row: number): string => `\x1b[${row + 1}H\x1b[K ${inVisualOrder(lines[row] ?? "")}`;
    show(Array.from({ length: rows }, (_, row) => at(row)).join(""));
  }

  close(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#release();
  }

  #receive(bytes: Buffer): void {
    if (bytes.includes(CTRL_C)) process.exit(SIGNALS.SIGINT);
    if (bytes.includes(CTRL_Z) && process.platform !== "win32") {
      this.#release();
      process.kill(0, "SIGTSTP");
      // This is reached once the job is continued, or at once where there is no job control.
      this.#take();
    } else {
      this.keyboard.receive(bytes);
    }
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
