import {
  type AnyPuzzle,
  type GamePuzzle,
  InputError,
  isReleasedKind,
  LIMITS,
  refuse,
  requireArgument,
} from "@wordtangle/core";
import { deflateSync, strToU8 } from "fflate";
import { parseJson } from "../formats/fields.ts";
import { NEWEST_VERSION } from "../formats/format.ts";
import { formatOf, loadPuzzle } from "../stored-puzzle.ts";
import {
  type CodeKind,
  codeBytes,
  findCode,
  inflate,
  linkTo,
  pageWith,
  playable,
  sealed,
  toBase64,
  tooLarge,
} from "./code-text.ts";

const PUZZLE_CODE: CodeKind = { letter: "w", route: "#/p/", newest: NEWEST_VERSION };

/** A code that carries a whole puzzle of any game, with its undo budget but not its par. */
export function encodeShareCode(puzzle: GamePuzzle): string {
  requireArgument(!("getView" in Object(puzzle)), "puzzle", "playthrough.puzzle");
  const format = formatOf(puzzle?.kind);
  const json = strToU8(JSON.stringify(format.storePuzzle(format.shared(puzzle))));
  if (json.length > LIMITS.gameBytes) throw tooLarge();
  return sealed(`w${format.version(puzzle)}-${toBase64(deflateSync(json, { level: 9 }))}`);
}

/**
 * Reads a share link or a bare code of any game, and checks the puzzle as a file is checked. A sender
 * could claim any par, so a Jumble comes without one: see `provePar`. Throws an `InputError`.
 *
 * @example
 * const puzzle = await provePar(readShareCode(link), { makeJumble });
 * const game = restoreGame({ puzzle });
 */
export function readShareCode(linkOrCode: string): GamePuzzle {
  const code = findCode(linkOrCode, PUZZLE_CODE);
  if (!code) refuse("share.not-a-code", {}, "This is not a WordTangle share link or code.");
  const json = inflate(codeBytes(code, PUZZLE_CODE));
  return playable(() => {
    const puzzle = loadPuzzle(parseJson(json));
    return formatOf(puzzle.kind).shared(puzzle);
  });
}

/**
 * Reads a link or a code of WordTangle or Jumble, and refuses other games.
 *
 * @deprecated Use {@link readShareCode}, which reads every game.
 */
export function decodeShareCode(linkOrCode: string): AnyPuzzle {
  const puzzle = readShareCode(linkOrCode);
  if (isReleased(puzzle)) return puzzle;
  const { kind } = puzzle;
  // Programs act on this code, whose usual sentence would wrongly advise an update.
  throw new InputError({
    code: "data.unknown-game",
    values: { kind },
    message: `It holds a game, "${kind}", that decodeShareCode does not read. Use readShareCode, which reads every game.`,
  });
}

function isReleased(puzzle: GamePuzzle): puzzle is AnyPuzzle {
  return isReleasedKind(puzzle.kind);
}

/** A link that opens the puzzle in the web app hosted at `baseUrl`. */
export function shareLink(puzzle: GamePuzzle, baseUrl: string): string {
  return linkTo(baseUrl, PUZZLE_CODE.route) + encodeShareCode(puzzle);
}

/**
 * One self-contained page that plays the puzzle, from the web app's `single.html`. Only the share
 * code goes in, so no text of the author's can become markup.
 */
export function singlePage(puzzle: GamePuzzle, template: string): string {
  return pageWith(template, encodeShareCode(puzzle));
}
