import type { Message, NoValues } from "@wordtangle/core";

/** A number in a game file's first line. */
export type HeaderField = "width" | "height" | "rounds";

/** The codes and values of messages about game files, saves, links and dailies. */
export interface FormatMessages {
  /** The whole of a `FileError`. Each of its `problems` has a code of its own. */
  "file.problems": { file: string; problems: readonly (Message & { line: number | null })[] };

  "data.not-json": NoValues;
  "data.not-ours": NoValues;
  /** `field` is a path such as `rounds.0.hint`. */
  "data.missing-field": { field: string };
  "data.wrong-field": { field: string };
  "data.unknown-field": { field: string };
  "data.unknown-game": { kind: string };
  "data.mark-pile": { limit: number };

  "save.too-large": { megabytes: number };
  "save.newer": { version: number };
  "save.unknown-move": { number: number };

  "share.too-large": { megabytes: number };
  "share.damaged": NoValues;
  "share.not-a-code": NoValues;
  "share.newer": { version: number };
  "share.unplayable": { cause: Message };
  "share.bad-address": NoValues;
  "share.no-slot": NoValues;

  "daily.not-a-date": { text: string; example: string };
  "daily.too-early": { date: string; first: string };
  "daily.not-out": { date: string };
  "theme.unknown": { theme: string; themes: readonly string[] };

  "game-file.only-comments": NoValues;
  "game-file.no-header": { found: string };
  "game-file.header-too-small": { field: HeaderField; value: number };
  "game-file.header-too-large": { field: HeaderField; value: number; limit: number };
  "game-file.row-short": { letters: number; width: number };
  "game-file.row-long": { letters: number; width: number };
  "game-file.bad-tile": { column: number; codePoint: string };
  "game-file.grid-short": { rows: number; height: number };
  /** `height` is given when the line looks like one more row of the grid. */
  "game-file.bad-round": { found: string; height: number | null };
  "game-file.rounds-missing": { declared: number; found: number };
  "game-file.lines-ignored": { declared: number; lines: number };
  "game-file.title-too-long": { limit: number };
  "game-file.bad-word": { found: string };
  "game-file.stray-link": { link: string };
  "game-file.stray-written": { written: string };
  "game-file.stray-phrase": { phrase: string };
}

declare module "@wordtangle/core" {
  interface Messages extends FormatMessages {}
}
