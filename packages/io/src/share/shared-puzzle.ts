// What a share code holds. Nothing here loads a game before the code has named it.
import { type GamePuzzle, type Kind, refuse } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import { parseJson } from "../formats/fields.ts";
import { NEWEST_VERSION, storedKind } from "../formats/format.ts";
import type { GameFormat } from "../formats/game-format.ts";
import { type CodeKind, codeBytes, findCode, inflate, playable } from "./code-text.ts";

export const PUZZLE_CODE: CodeKind = { letter: "w", route: "#/p/", newest: NEWEST_VERSION };

/** A code's content, before its game has checked the puzzle. */
interface SharedData {
  readonly kind: Kind;
  readonly stored: unknown;
  readonly lantern: boolean;
}

/** Throws an `InputError` for anything but a whole code of a known game. */
export function sharedData(linkOrCode: string): SharedData {
  const code = findCode(linkOrCode, PUZZLE_CODE);
  if (!code) refuse("share.not-a-code", {}, "This is not a WordTangle share link or code.");
  const json = inflate(codeBytes(code, PUZZLE_CODE));
  return playable(() => {
    const data = parseJson(json);
    const { lantern, ...rest } = Object(data);
    // Any other `lantern` is left in, to be refused as a field that is not known.
    const asks = lantern === true && takesLantern(rest);
    return { kind: storedKind(data), stored: asks ? rest : data, lantern: asks };
  });
}

/** The puzzle as its game's format reads it. Throws an `InputError`. */
export function sharedPuzzle(format: GameFormat, { stored }: SharedData): GamePuzzle {
  return playable(() => format.shared(format.loadPuzzle(stored)));
}
