import type { MessageCode, Worded } from "@wordtangle/core";

const ENCODING = "Name the encoding with --encoding.";
const COLUMNS = "Choose with --answer-column and --clue-column, by name or number.";
const FONT = "Give it with --font.";

/** The packages name no flag of this command, so the flag that would help is added here, by code. */
const ADVICE: { readonly [Code in MessageCode]?: string } = {
  "list.ambiguous-columns": COLUMNS,
  "list.wrong-encoding": ENCODING,
  "encoding-unsure": ENCODING,
  "language-unsure": "Set the language with --language.",
  "separator-unsure": "Name the separator with --separator.",
  "separator-rival": "Name the separator with --separator.",
  "row-unsure":
    "For a first line, say which with --header, --title-line, --no-header or --no-title-line.",
  "columns-unsure": COLUMNS,
  "numbers-unused": "To use it, name it with --clue-column.",
  "sheet-left-out": "To read it alone, name it with --sheet.",
  "list.title": "If it is an entry: --no-title-line",
  "list.alternate-lines": "If they are all answers: --no-alternate-lines",
  "font.unreadable": FONT,
  "font.no-outlines": FONT,
  "font.cannot-shape": FONT,
  "font.missing-character": FONT,
};

/** An error's or a warning's text, followed by the flag that would help, if one would. */
export function withFlagAdvice(worded: Worded & { readonly problems?: readonly Worded[] }): string {
  const advice = [worded, ...(worded.problems ?? [])].map(({ code }) => code && ADVICE[code]);
  return [worded.message, ...new Set(advice.filter(Boolean))].join(" ");
}
