import { isatty } from "node:tty";
import { type JumblePuzzle, shareResult } from "@wordtangle/core";
import { printable, type SavedGame } from "@wordtangle/io";
import { type Modes, say, sayJson, warn } from "../output.ts";
import type { Seat, Sitting } from "../table.ts";
import type { Dialect } from "./dialect.ts";
import { nextLine, stopReading } from "./line-reader.ts";
import { tangleDialect } from "./tangle-dialect.ts";

/** Play by lines of text, for pipes, scripts and screen readers. */
export function lineSeat(modes: Modes): Seat {
  return { play: (sitting) => play(sitting, modes), notify: warn, close: stopReading };
}

async function play({ game, heading }: Sitting, { json }: Modes): Promise<boolean> {
  const dialect = await dialectOf(game);
  const playing = (): boolean => game.playthrough.getStatus() === "playing";
  const tell = (lines: () => readonly string[], fields: object = {}): void =>
    json ? sayJson({ ...dialect.json(), daily: game.record.daily, ...fields }) : say(...lines());

  const invitation = playing() ? ["Type help for the commands."] : [];
  tell(() => [heading, ...invitation, ...dialect.board()], { title: heading });
  await game.save();
  while (playing()) {
    const command = (await nextLine())?.toLowerCase() ?? "quit";
    if (["quit", "q", "exit"].includes(command)) return false;
    if (command === "help" || command === "?") {
      tell(() => dialect.help, { help: dialect.help });
    } else if (command === "board" || !(json || (await confirmed(dialect.caution(command))))) {
      tell(dialect.board);
    } else {
      const refusal = dialect.run(command);
      await game.save();
      if (refusal && !json) warn(refusal.message);
      tell(
        dialect.update,
        refusal ? { rejected: printable(refusal.message), reason: refusal.reason } : {},
      );
    }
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
