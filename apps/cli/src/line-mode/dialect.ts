/** Why a command was refused: the engine's rejection, or a command that was not understood. */
export interface Refusal {
  readonly reason: string;
  readonly message: string;
}

/** How line mode speaks about one of the games. */
export interface Dialect {
  readonly help: readonly string[];
  /** Carries out a lower-case command. Returns why it was refused, if it was. */
  run(command: string): Refusal | null;
  /** What to ask a person before this command, because it would end the game. */
  caution(command: string): string | null;
  /** The whole board, as at the start. */
  board(): string[];
  /** What a player needs to know after a command. */
  update(): string[];
  json(): object;
}

export const GIVE_UP: RegExp = /^give[ -]?up$/;

export const COMMON_HELP: readonly string[] = [
  "  board      show the whole board again",
  "  give up    end the game and see the answer",
  "  quit       leave; `wordtangle resume` continues the game",
];

export function unknownCommand(command: string, example: string): Refusal {
  const shown = command.length > 40 ? `${command.slice(0, 40)}…` : command;
  const message = `"${shown}" is not a command. Try ${example}, undo, hint, help or quit.`;
  return { reason: "unknown-command", message };
}
