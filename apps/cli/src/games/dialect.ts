import { formatStars, type GameView, type Grid, narrate } from "@wordtangle/core";
import { maskStrong } from "@wordtangle/core/internal";

/** Why a command was refused: the engine's rejection, or a command that was not understood. */
export interface Refusal {
  readonly reason: string;
  readonly message: string;
  /** A fair try, such as a word that is no answer. Its message is a result and not an error. */
  readonly isNews?: boolean;
}

/** How line mode speaks about one of the games. */
export interface Dialect {
  readonly help: readonly string[];
  /** Carries out a lower-case command, `typed` in its own case. Returns why it was refused, if it was. */
  run(command: string, typed: string): Refusal | null;
  /** What to ask a person before this command, because it would end the game. */
  caution(command: string): string | null;
  /** Answers a command that only asks about the board; `null` for any other. */
  look(command: string): string[] | null;
  /** The whole board, as at the start. */
  board(): string[];
  /** What a player needs to know after a command. */
  update(): string[];
  /** Where the player stands, for when nothing has changed. */
  position(): string;
  /** In Practice: goes to the next step if this one's game is over, and returns whether it did. */
  goOn?(): boolean;
  json(): object;
}

export const GIVE_UP: RegExp = /^give[ -]?up$/;

export const COMMON_HELP: readonly string[] = [
  "  clue       repeat the clue",
  "  board      show the whole board again",
  "  give up    end the game and see the answer",
  "  quit       leave; the game is kept",
];

/** How a game ended, with its stars. Screen readers skip or spell out the symbols. */
export function verdictOf(view: GameView, spoken: boolean): string {
  if (view.stars === 0) return narrate(view);
  return `${narrate(view)} ${spoken ? `${view.stars} of 3 stars.` : formatStars(view.stars)}`;
}

/** Answers `row N` or `column N`, counted from `first`. Any other command gives `null`. */
export function readAxis(
  grid: Grid,
  command: string,
  first: number,
  write: (tiles: readonly string[]) => string,
): string[] | null {
  const [, axis, number] = /^(row|column)\s*(\d+)$/.exec(command) ?? [];
  if (!axis) return null;
  const at = Number(number) - first;
  const [name, count] = axis === "row" ? ["Row", grid.length] : ["Column", grid[0]!.length];
  if (at < 0 || at >= count) return [`${name}s run from ${first} to ${first + count - 1}.`];
  const tiles = axis === "row" ? grid[at]! : grid.map((row) => row[at]!);
  return [`${name} ${at + first}: ${write(tiles)}`];
}

export function unknownCommand(command: string, example: string, hasHints = true): Refusal {
  const shown = command.length > 40 ? `${command.slice(0, 40)}…` : command;
  const message = `"${maskStrong(shown)}" is not a command. Try ${example}${hasHints ? ", hint" : ""}, help or quit.`;
  return { reason: "unknown-command", message };
}
