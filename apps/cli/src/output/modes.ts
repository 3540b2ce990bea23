import { isatty } from "node:tty";

/** The flags that every command takes, and what one command tells another that it calls. */
export interface Modes {
  readonly json?: boolean;
  readonly plain?: boolean;
  /** For the commands that begin a WordTangle: `--lantern`, or `--no-lantern`. */
  readonly lantern?: boolean;
  /** The opened link asks for the lantern. Unlike the flag, this is not remembered. */
  readonly linkAsksForLantern?: boolean;
  /** The menu began the command, and comes back after it. */
  readonly fromMenu?: boolean;
  /** The game is this date's daily, played for practice. */
  readonly practisedDate?: string;
}

/** Whether someone is there to answer questions. */
export function hasPerson({ json }: Modes): boolean {
  return !json && isatty(0) && isatty(1);
}

/** Whether the program may draw, and not just print lines. */
export function hasScreen(modes: Modes): boolean {
  return hasPerson(modes) && !modes.plain && process.env.TERM !== "dumb";
}
