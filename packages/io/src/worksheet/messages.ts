import { type Message, message, type NoValues } from "@wordtangle/core";
import { quoted } from "../text/printable.ts";

/** What printing can say. */
export interface SheetMessages {
  "sheet.no-puzzles": NoValues;
  "sheet.bad-paper": { paper: string };
  "sheet.bad-versions": { versions: number; most: number };
  "sheet.too-many": { sheets: number; limit: number };
  "sheet.bad-locale": { locale: string };
  "sheet.no-wording": { locale: string; locales: readonly string[] };
  "sheet.in-puzzle": PuzzleName & { cause: Message };
  "sheet.link-too-long": { characters: number };
  "sheet.versions-repeat": NoValues;
  "font.unreadable": NoValues;
  "font.no-outlines": NoValues;
  "font.cannot-shape": { text: string };
  /** `number` counts answers, clues, links or rows from 1, and is 0 for the other places. */
  "font.missing-character": {
    character: string;
    fontGiven: boolean;
    place: "title" | "answer" | "clue" | "link" | "row" | "headings";
    number: number;
    puzzle: PuzzleName;
  };
}

declare module "@wordtangle/core" {
  interface Messages extends SheetMessages {}
}

export type Warn = (warning: Message) => void;

/** How a message names a puzzle. `number` is null when it is the only one; `title` may be empty. */
export interface PuzzleName {
  readonly number: number | null;
  readonly title: string;
}

/** A message that says which puzzle it is about, where that needs saying. */
export function inPuzzle({ number, title }: PuzzleName, cause: Message): Message {
  const name = [number && `Puzzle ${number}`, title && quoted(title)].filter(Boolean).join(", ");
  if (!name) return cause;
  return message("sheet.in-puzzle", { number, title, cause }, `${name}: ${cause.message}`);
}
