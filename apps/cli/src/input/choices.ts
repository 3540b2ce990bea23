import { hasScreen, type Modes } from "../output/modes.ts";
import { say, warn } from "../output/streams.ts";
import { askLine } from "./line-reader.ts";

/** One thing that the player can choose. */
export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
  /** The cursor starts on the first choice that is not done. */
  readonly done?: boolean;
}

/** A longer list is searched, and not read out. */
const LONGEST_LIST = 10;

/**
 * Asks for one of the choices, by arrow keys or by a line of text. `null` means backing out,
 * which `signal` does for the player on a screen.
 */
export async function choose<T>(
  message: string,
  choices: readonly Choice<T>[],
  modes: Modes,
  signal?: AbortSignal,
): Promise<T | null> {
  const at = await (hasScreen(modes)
    ? chooseByKeys(message, choices, signal)
    : chooseByLine(message, choices));
  return choices[at]?.value ?? null;
}

async function chooseByKeys(
  message: string,
  choices: readonly Choice<unknown>[],
  signal?: AbortSignal,
): Promise<number> {
  const { autocomplete, select } = await import("@clack/prompts");
  const options = choices.map((choice, value) => ({ ...choice, value }));
  const initialValue = choices.findIndex(({ done }) => !done);
  const reply = await (options.length > LONGEST_LIST
    ? autocomplete({
        message: `${message} Type to search`,
        options,
        maxItems: LONGEST_LIST,
        signal,
      })
    : select({ message, options, initialValue, signal }));
  return typeof reply === "number" ? reply : -1;
}

async function chooseByLine(message: string, choices: readonly Choice<unknown>[]): Promise<number> {
  const names = choices.map(({ label }) => label.toLowerCase());
  const numbered = choices.map(
    ({ label, hint }, at) => `${at + 1}. ${label}${hint ? `: ${hint}` : ""}`,
  );
  const short = choices.length <= LONGEST_LIST;
  if (short) say(`${message} Type a number.`, ...numbered);
  else say(`${message} Type its name, 1 for ${names[0]}, or list to hear all ${names.length}.`);
  for (;;) {
    const reply = await askLine();
    if (reply === null) return -1;
    const at = /^\d+$/.test(reply) ? Number(reply) - 1 : names.indexOf(reply);
    if (choices[at]) return at;
    if (["list", "help", "?"].includes(reply)) say(...numbered);
    else warn(`Type a name, a number from 1 to ${names.length}, list or quit.`);
  }
}
