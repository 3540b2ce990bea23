import {
  type AnyPuzzle,
  type GamePuzzle,
  InputError,
  isReleasedKind,
  LIMITS,
  requireArgument,
} from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import { deflateSync, strToU8 } from "fflate";
import { formatOf } from "../stored-puzzle.ts";
import { linkTo, pageWith, sealed, toBase64, tooLarge } from "./code-text.ts";
import { PUZZLE_CODE, sharedData, sharedPuzzle } from "./shared-puzzle.ts";

/** A code that carries a whole puzzle of any game, with its undo budget but not its par. */
export function encodeShareCode(puzzle: GamePuzzle): string {
  return encodeSharedGame({ puzzle });
}

/** How a shared puzzle is to be played. */
export interface ShareCodeOptions {
  /** Asks for a WordTangle to be played by lantern. Other games ignore it. */
  readonly lantern?: boolean;
}

/** All that a share code carries. `restoreGame` takes it as it is. */
export interface SharedGame extends ShareCodeOptions {
  readonly puzzle: GamePuzzle;
}

/** `encodeShareCode`, for a code that also asks for a way to play. */
export function encodeSharedGame({ puzzle, ...options }: SharedGame): string {
  requireArgument(!("getView" in Object(puzzle)), "puzzle", "playthrough.puzzle");
  const format = formatOf(puzzle?.kind);
  const lantern = (options.lantern && takesLantern(puzzle)) || undefined;
  const json = strToU8(JSON.stringify({ ...format.storePuzzle(format.shared(puzzle)), lantern }));
  if (json.length > LIMITS.gameBytes) throw tooLarge();
  const version = Math.max(format.version(puzzle), lantern ? 3 : 1);
  return sealed(`w${version}-${toBase64(deflateSync(json, { level: 9 }))}`);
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
  return readSharedGame(linkOrCode).puzzle;
}

/** `readShareCode`, with the way of playing that the code asks for. */
export function readSharedGame(linkOrCode: string): SharedGame {
  const data = sharedData(linkOrCode);
  const puzzle = sharedPuzzle(formatOf(data.kind), data);
  return { puzzle, ...(data.lantern && { lantern: true }) };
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
export function shareLink(
  puzzle: GamePuzzle,
  baseUrl: string,
  options: ShareCodeOptions = {},
): string {
  return (
    linkTo(baseUrl, PUZZLE_CODE.route) + encodeSharedGame({ puzzle, lantern: options.lantern })
  );
}

/**
 * One self-contained page that plays the puzzle, from the web app's `single.html`. Only the share
 * code goes in, so no text of the author's can become markup.
 */
export function singlePage(
  puzzle: GamePuzzle,
  template: string,
  options: ShareCodeOptions = {},
): string {
  return pageWith(template, encodeSharedGame({ puzzle, lantern: options.lantern }));
}
