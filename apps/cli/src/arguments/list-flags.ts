import type { Accents } from "@wordtangle/core";
import type { ChoiceFlag, SwitchFlag, TextFlag } from "./flags.ts";
import * as flag from "./flags.ts";

/** The flags of every command that reads a word list. */
export const listFlags: typeof flag.list &
  Record<
    | "clue-column"
    | "language"
    | "sheet"
    | "group-column"
    | "part-of-speech-column"
    | "entry-separator",
    TextFlag
  > &
  Record<"drop-articles" | "title-line" | "alternate-lines" | "headings", SwitchFlag> = {
  "clue-column": flag.text("The list's clues, by header name or number, or none"),
  ...flag.list,
  "drop-articles": flag.toggle("Leave articles out: el perro becomes PERRO"),
  language: flag.text("The answers' language, such as tr or nl"),
  sheet: flag.text("The one sheet of a workbook to read"),
  "group-column": flag.text("The column that names each word's week or unit"),
  "part-of-speech-column": flag.text("The column that says noun or verb, or none"),
  "entry-separator": flag.text("What separates several entries on one line, or none"),
  "title-line": flag.toggle("The first line is a title; --no-title-line: an entry"),
  "alternate-lines": flag.toggle("Every second line is a clue; or --no-alternate-lines"),
  headings: flag.toggle("--no-headings reads the headings of groups as entries"),
};

/** The flags of every command that makes a spelling test. */
export const spellFlags: { accents: ChoiceFlag<Accents>; reverse: SwitchFlag } = {
  accents: flag.choice(["strict", "lenient"], "Whether a wrong accent makes a word wrong (strict)"),
  reverse: flag.toggle("Show each word, and ask for its clue"),
};
