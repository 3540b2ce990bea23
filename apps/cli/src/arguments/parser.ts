import type { Argv } from "yargs";
import type { Modes } from "../output/modes.ts";

export type Parser = Argv<Modes>;

/** An example with its purpose as a comment. In two columns, a long command would be broken. */
export function explained(command: string, purpose: string): [string][] {
  return [[`${command}  # ${purpose}`]];
}
