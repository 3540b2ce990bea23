import { isatty } from "node:tty";
import { type JumblePuzzle, shareResult } from "@wordtangle/core";
import { printable, type SavedGame } from "@wordtangle/io";
import { type Modes, say, sayJson, warn } from "../output.ts";
import type { Seat, Sitting } from "../table.ts";
import type { Dialect } from "./dialect.ts";
import { hasLineWaiting, nextLine, stopReading } from "./line-reader.ts";
import { tangleDialect } from "./tangle-dialect.ts";

/** A save holds every move, so a long script is saved after each batch and not each command. */
const BATCH = 200;

/** Play by lines of text, for pipes, scripts and screen readers. */
export function lineSeat(modes: Modes): Seat {
  return { play: (sitting) => play(sitting, modes), notify: warn, close: stopReading };
}

async function play({ game, heading }: Sitting, { json }: Modes): Promise<boolean> {
  const dialect = await dialectOf(game);
  const playing = (): boolean => game.playthrough.getStatus() === "playing";
  // Replies are held back until the moves that they tell of are saved.
  const replies: (() => void)[] = [];
  const tell = (lines: () => readonly string[], fields: object = {}): void => {
    const reply = json ? { ...dialect.json(), daily: game.record.daily, ...fields } : lines();
    replies.push(() => (Array.isArray(reply) ? say(...reply) : sayJson(reply)));
  };
  const flush = (): void => {
    for (const reply of replies.splice(0)) reply();
  };

  const invitation = playing() ? ["Type help for the commands."] : [];
  tell(() => [heading, ...invitation, ...dialect.board()], { title: heading });
  flush();
  await game.save();
  while (playing()) {
    const command = (await nextLine())?.toLowerCase() ?? "quit";
    const quits = ["quit", "q", "exit"].includes(command);
    if (command === "help" || command === "?") {
      tell(() => dialect.help, { help: dialect.help });
    } else if (command === "board" || !(json || (await confirmed(dialect.caution(command))))) {
      tell(dialect.board);
    } else if (!quits) {
      const refusal = dialect.run(command);
      if (refusal && !json) replies.push(() => warn(refusal.message));
      // The review of a finished Jumble takes a while to work out.
      if (!playing()) await game.save();
      tell(
        dialect.update,
        refusal ? { rejected: printable(refusal.message), reason: refusal.reason } : {},
      );
    }
    if (quits || !playing() || !hasLineWaiting() || isatty(0) || replies.length >= BATCH) {
      await game.save();
      flush();
    }
    if (quits) return false;
  }
  if (!json) say("", shareResult(game.playthrough.getView(), game.record.daily), "");
  return true;
}

async function dialectOf({ playthrough, record }: SavedGame): Promise<Dialect> {
  if (playthrough.kind === "tangle") return tangleDialect(playthrough);
  const { jumbleDialect } = await import("./jumble-dialect.ts");
  return jumbleDialect({ playthrough, puzzle: record.puzzle as JumblePuzzle });
}

/** A person is asked first; a script is taken at its word. */
async function confirmed(caution: string | null): Promise<boolean> {
  if (!caution || !isatty(0)) return true;
  say(`${caution} Go ahead? Type yes or no.`);
  return /^y(es)?$/i.test((await nextLine()) ?? "");
}
