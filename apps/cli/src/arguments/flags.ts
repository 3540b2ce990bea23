import { DIFFICULTIES, type Difficulty, RULES, type Rules } from "@wordtangle/core";

export interface TextFlag {
  readonly type: "string";
  readonly requiresArg: true;
  readonly describe: string;
}

export interface SwitchFlag {
  readonly type: "boolean";
  readonly describe: string;
}

export interface ChoiceFlag<T> extends TextFlag {
  readonly choices: readonly T[];
}

/** Numbers are taken as text too, so that a bad one can be quoted in its message. */
export function text(describe: string): TextFlag {
  return { type: "string", requiresArg: true, describe };
}

export function toggle(describe: string): SwitchFlag {
  return { type: "boolean", describe };
}

export function choice<const T>(choices: readonly T[], describe: string): ChoiceFlag<T> {
  return { ...text(describe), choices };
}

export function output(describe: string): TextFlag & { alias: "o"; demandOption: true } {
  return { ...text(describe), alias: "o", demandOption: true };
}

export const seed: TextFlag = text("The same seed gives the same puzzle");
export const lantern: SwitchFlag = toggle("Play WordTangle in the dark, lit only along your path");
export const force: SwitchFlag = toggle("Replace files that exist");
export const undos: TextFlag = text("Undos of each letter; -1 is unlimited");
export const difficulty: ChoiceFlag<Difficulty> = choice(DIFFICULTIES, "How hard");
export const rules: ChoiceFlag<Rules> = choice(RULES, "Under sort, sorting replaces bump");

export const list: {
  "answer-column": TextFlag;
  separator: TextFlag;
  header: SwitchFlag;
  "fold-accents": SwitchFlag;
  encoding: TextFlag;
} = {
  "answer-column": text("The list's answers, by header name or number from 1"),
  separator: text("What stands between the list's columns, such as tab"),
  header: toggle("The first row is a header; --no-header: an entry"),
  encoding: text("The list's encoding, such as windows-1250"),
  "fold-accents": toggle("Drop accents from the answers"),
};

export const dictionary: typeof list & { dictionary: TextFlag } = {
  dictionary: text("A word list to use in place of the built-in words"),
  ...list,
};

export const word: Record<"word" | "scrambled" | "clue", TextFlag> = {
  word: text("A Jumble of this word"),
  scrambled: text("Start from this arrangement of --word"),
  clue: text("A clue to show with --word"),
};
