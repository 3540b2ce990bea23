import { type AnyPuzzle, type GameRecord, narrate, shareResult } from "@wordtangle/core";
import type { Progress, SavedGame } from "@wordtangle/io";
import { openProgress } from "../files/saves.ts";
import { answerLines } from "../games/tangle/summary.ts";
import { hasScreen, type Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { say, warn } from "../output/streams.ts";
import { wrapped } from "../output/text.ts";
import type { FrontEnd } from "./front-end.ts";

/** Where games are played and saved, for the length of one command. */
export class Session {
  readonly progress: Progress = openProgress((message) =>
    this.#frontEnd ? this.#frontEnd.notify(message) : warn(message),
  );
  readonly #modes: Modes;
  readonly #played: { game: SavedGame; heading: string }[] = [];
  #frontEnd: FrontEnd | undefined;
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
    this.#frontEnd ??= hasScreen(this.#modes)
      ? (await import("./on-screen.ts")).onScreen()
      : (await import("./by-lines.ts")).byLines(this.#modes);
    this.#played.push({ game, heading });
    this.#stopped = !(await this.#frontEnd.play(game, { heading, more }));
  }

  /** Gives the terminal back, and says how things stand. */
  close(): void {
    this.#frontEnd?.close?.();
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
  const session = new Session(modes);
  const game =
    typeof choose === "function" ? await choose(session.progress) : session.progress.begin(choose);
  await session.play(game, [headingOf(game.record), note].filter(Boolean).join(" · "));
  session.close();
}

export function headingOf({ puzzle, daily }: GameRecord): string {
  const parts =
    puzzle.kind === "tangle"
      ? ["WordTangle", puzzle.title]
      : ["Jumble", puzzle.rules === "sort" && "sort rules"];
  return [...parts, daily].filter(Boolean).join(" · ");
}
