import { type GamePuzzle, localDate, narrate, shareResult } from "@wordtangle/core";
import { isTest, shareDay } from "@wordtangle/core/internal";
import type { KeptGame, SavedGames } from "@wordtangle/io";
import { finishedDay, readToday } from "@wordtangle/io/internal/progress";
import { openProgress } from "../files/saves.ts";
import { headingOf, terminalGame } from "../games/games.ts";
import { hasPerson, hasScreen, type Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { say, warn } from "../output/streams.ts";
import { wrapped } from "../output/text.ts";
import type { FrontEnd } from "./front-end.ts";
import { offerLantern } from "./lantern.ts";

/** The games that one command plays and saves. */
export class Session {
  readonly progress: SavedGames = openProgress((message) =>
    this.#frontEnd ? this.#frontEnd.notify(message) : warn(message),
  );
  readonly #modes: Modes;
  readonly #played: { game: KeptGame; heading: string }[] = [];
  #frontEnd: FrontEnd | undefined;
  #stopped = false;

  constructor(modes: Modes) {
    this.#modes = modes;
  }

  /** Plays one game, unless the player has asked to stop. Resolves to whether to go on. */
  async play(game: KeptGame, note?: string, more = false): Promise<boolean> {
    if (this.#stopped) return false;
    this.#frontEnd ??= await openFrontEnd(this.#modes);
    const heading = headingOf(game.record, note);
    const date = game.record.daily ?? this.#modes.practisedDate;
    const { store } = this.progress.saver;
    const notify = (message: string): void => this.#frontEnd!.notify(message);
    const switchLantern = await offerLantern(game.playthrough, this.#modes, store, notify);
    this.#played.push({ game, heading });
    this.#stopped = !(await this.#frontEnd.play(game, { heading, more, date, switchLantern }));
    return !this.#stopped;
  }

  /** Gives the terminal back, and says how things stand. */
  async close(): Promise<void> {
    const { json, plain, fromMenu } = this.#modes;
    this.#frontEnd?.close?.();
    for (const { game, heading } of this.#played) {
      if (game.playthrough.getStatus() === "playing") {
        const resume = `${PROGRAM} resume${plain ? " --plain" : ""}`;
        const news = isTest(game.record.puzzle)
          ? "The test is not over"
          : "The puzzle was not solved";
        (json ? warn : say)(`${news}. Continue it with: ${resume}`);
      } else if (hasScreen(this.#modes)) {
        repeatResult(game, heading);
      }
    }
    const last = this.#played.at(-1)?.game;
    if (json || !last || last.playthrough.getStatus() === "playing") return;
    const { daily } = last.record;
    const day = daily && (await finishedDay(this.progress, daily));
    if (day) say("All three are done. To share your day:", "", shareDay(day, daily), "");
    if (fromMenu || (!daily && !hasPerson(this.#modes))) return;
    const { habitLines } = await import("./habit.ts");
    say(...habitLines(await readToday(this.progress, localDate(Date.now()))));
  }
}

/** The full screen where there is one, and otherwise lines. */
export async function openFrontEnd(modes: Modes): Promise<FrontEnd> {
  return hasScreen(modes)
    ? (await import("./on-screen.ts")).onScreen()
    : (await import("./by-lines.ts")).byLines(modes);
}

/** The game screen leaves nothing behind, so the result is repeated where it can be copied. */
function repeatResult({ playthrough, record }: KeptGame, heading: string): void {
  const view = playthrough.getView();
  const columns = process.stdout.columns || 80;
  const answers = terminalGame(view.kind)
    .answerLines(view)
    .flatMap((line) =>
      wrapped(line.trim(), columns - 4).map((part, at) => (at === 0 ? "  " : "    ") + part),
    );
  say(heading, ...wrapped(narrate(view), columns), ...answers, "");
  say(shareResult(view, record.daily), "");
}

/** Plays a new game of a puzzle. `level` follows its heading, now and when it is resumed. */
export async function playOne(modes: Modes, puzzle: GamePuzzle, level?: string): Promise<void> {
  const session = new Session(modes);
  const game = await session.progress.begin(puzzle, level ? { context: { level } } : {});
  await session.play(game, level);
  await session.close();
}
