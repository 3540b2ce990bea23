import { isatty } from "node:tty";
import { type AnyPuzzle, type GameRecord, narrate, shareResult } from "@wordtangle/core";
import type { Progress, SavedGame } from "@wordtangle/io";
import { wrapped } from "./draw/text.ts";
import { openProgress } from "./home.ts";
import { PROGRAM } from "./launch.ts";
import { type Modes, say, warn } from "./output.ts";
import { answerLines } from "./summary.ts";

/** One game as a front end is handed it. */
export interface Sitting {
  readonly game: SavedGame;
  /** What to call it above the board. */
  readonly heading: string;
  /** Another game is queued after this one. */
  readonly more: boolean;
}

/** A way of playing: the full screen, or lines. */
export interface Seat {
  /** Plays until the game is over or left. Resolves to false when the player wants to stop. */
  play(sitting: Sitting): Promise<boolean>;
  notify(message: string): void;
  close?(): void;
}

/** Whether someone is there to answer questions. */
export function hasPerson({ json }: Modes): boolean {
  return !json && isatty(0) && isatty(1);
}

/** Whether the program may draw, and not just print lines. */
export function hasScreen(modes: Modes): boolean {
  return hasPerson(modes) && !modes.plain && process.env.TERM !== "dumb";
}

/** Where games are played and saved, for the length of one command. */
export class Table {
  readonly progress: Progress = openProgress((message) =>
    this.#seat ? this.#seat.notify(message) : warn(message),
  );
  readonly #modes: Modes;
  readonly #played: Sitting[] = [];
  #seat: Seat | undefined;
  #stopped = false;

  constructor(modes: Modes) {
    this.#modes = modes;
  }

  /** Plays one game, unless the player has asked to stop. */
  async play(
    game: SavedGame,
    heading: string = headingOf(game.record),
    more = false,
  ): Promise<void> {
    if (this.#stopped) return;
    this.#seat ??= hasScreen(this.#modes)
      ? (await import("./screen/screen-seat.ts")).screenSeat()
      : (await import("./line-mode/line-seat.ts")).lineSeat(this.#modes);
    const sitting = { game, heading, more };
    this.#played.push(sitting);
    this.#stopped = !(await this.#seat.play(sitting));
  }

  /** Gives the terminal back, and says how things stand. */
  close(): void {
    this.#seat?.close?.();
    for (const { game, heading } of this.#played) {
      const view = game.playthrough.getView();
      if (view.status === "playing") {
        const resume = `${PROGRAM} resume${this.#modes.plain ? " --plain" : ""}`;
        (this.#modes.json ? warn : say)(`The puzzle was not solved. Continue it with: ${resume}`);
      } else if (hasScreen(this.#modes)) {
        // The game screen leaves nothing behind, so the result is repeated where it can be copied.
        const columns = process.stdout.columns || 80;
        const answers = answerLines(view).flatMap((line) =>
          wrapped(line.trim(), columns - 4).map((part, at) => (at === 0 ? "  " : "    ") + part),
        );
        say(heading, ...wrapped(narrate(view), columns), ...answers, "");
        say(shareResult(view, game.record.daily), "");
      }
    }
  }
}

/** Plays the one game that `choose` finds or begins. */
export async function playOne(
  modes: Modes,
  choose: AnyPuzzle | ((progress: Progress) => Promise<SavedGame>),
  note = "",
): Promise<void> {
  const table = new Table(modes);
  const game =
    typeof choose === "function" ? await choose(table.progress) : table.progress.begin(choose);
  await table.play(game, [headingOf(game.record), note].filter(Boolean).join(" · "));
  table.close();
}

export function headingOf({ puzzle, daily }: GameRecord): string {
  const parts =
    puzzle.kind === "tangle"
      ? ["WordTangle", puzzle.title]
      : ["Jumble", puzzle.rules === "sort" && "sort rules"];
  return [...parts, daily].filter(Boolean).join(" · ");
}
