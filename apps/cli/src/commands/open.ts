import { makeJumble } from "@wordtangle/core";
import { decodeShareCode } from "@wordtangle/io";
import type { Modes } from "../output/modes.ts";
import { playOne } from "../play/session.ts";

export function open(options: Modes & { readonly link: string }): Promise<void> {
  const puzzle = decodeShareCode(options.link);
  return playOne(
    options,
    puzzle.kind === "tangle" ? puzzle : makeJumble({ ...puzzle, realWords: puzzle.anagrams }),
  );
}
