import { InputError, isDate, type Kind } from "@wordtangle/core";
import { type EmbedOptions, embedHtml, printable } from "@wordtangle/io";
import type { Modes } from "../output/modes.ts";
import { report } from "../output/streams.ts";

/** The flags that ask for HTML to paste, and say how it looks. */
export interface EmbedFlags extends Omit<EmbedOptions, "label"> {
  readonly embed?: boolean;
  readonly iframe?: boolean;
  readonly daily?: Kind;
  readonly date?: string;
  readonly baseUrl?: string;
}

/** Refuses flags that cannot be met, before any file is read or written. */
export function checkEmbedFlags(options: EmbedFlags): void {
  if (options.embed && options.baseUrl === undefined) {
    throw new InputError("--embed needs --base-url, the address where the web app is hosted.");
  }
  if (options.date === undefined) return;
  if (!options.daily) throw new InputError("--date is for a daily. Add --daily.");
  if (!isDate(options.date)) throw new InputError("--date must be a real date, as YYYY-MM-DD.");
}

/** The HTML for a code, if it was asked for. */
export function embedOf(
  puzzle: string,
  label: string | undefined,
  options: EmbedFlags,
): string | undefined {
  if (!options.embed) return undefined;
  const html = embedHtml(puzzle, options.baseUrl!, { ...options, label: label || undefined });
  return (options.iframe ? html.iframe : html.element).split("\n").map(printable).join("\n");
}

/** With no date, each reader gets the puzzle of their own day. */
export function embedDaily(options: EmbedFlags & Modes): void {
  const puzzle = ["daily", options.daily, options.date].filter(Boolean).join("/");
  const embed = embedOf(puzzle, undefined, options)!;
  report(options, { embed }, [embed]);
}
