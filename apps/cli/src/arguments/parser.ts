import { InputError } from "@wordtangle/core";
import type { Argv } from "yargs";
import type { Modes } from "../output/modes.ts";

export type Parser = Argv<Modes>;

/** An example with its purpose as a comment. In two columns, a long command would be broken. */
export function explained(command: string, purpose: string): [string][] {
  return [[`${command}  # ${purpose}`]];
}

/** Refuses the first of these flags that was given, since it would do nothing. */
export function refuseAny(argv: Record<string, unknown>, flags: object, why: string): void {
  const name = Object.keys(flags).find((each) => each in argv);
  if (name) throw new InputError(`--${argv[name] === false ? "no-" : ""}${name} ${why}`);
}
