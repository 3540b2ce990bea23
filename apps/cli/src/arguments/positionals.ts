import { fileMatching, filesMatching } from "../files/wildcards.ts";

interface Positional {
  readonly type: "string";
  readonly describe: string;
}

interface Needed extends Positional {
  readonly demandOption: true;
}

interface Many extends Positional {
  readonly array: true;
}

interface Files extends Many {
  coerce(names: string[]): string[];
}

export function required(describe: string): Needed {
  return { type: "string", demandOption: true, describe };
}

/** One file to read, whose name may be a pattern. */
export function input(describe: string): Needed & { coerce: typeof fileMatching } {
  return { ...required(describe), coerce: fileMatching };
}

export const games: Many = { type: "string", array: true, describe: "FILE UNDOS [FILE UNDOS …]" };

export const optionalFiles: Files = {
  ...games,
  describe: "Game files",
  coerce: (names) => names.flatMap(filesMatching),
};

export const files: Files & Needed = { ...optionalFiles, demandOption: true };
