import { matchTyped } from "../grid/typing.ts";
import { upperLettersIn } from "../letters/language.ts";
import type { JumblePlaythrough } from "./jumble-playthrough.ts";
import { jumbleLetters } from "./jumble-puzzle.ts";

/**
 * Where the letter lies, from `place` on, that is typed for `place`; `null` if there is none. With
 * both A and Á left, a plain A means whichever belongs there, as not every keyboard has Á.
 */
export function placeOfTyped(game: JumblePlaythrough, typed: string, place: number): number | null {
  const { letters, language } = game.getView();
  const wanted = jumbleLetters(game.puzzle).solution[place];
  const rest = letters
    .map((letter, at) => ({ letter: upperLettersIn(letter, language).join(""), at }))
    .slice(place);
  const belonging = rest.filter(({ at }) => letters[at] === wanted);
  const [tile] = [belonging, rest].flatMap((tiles) => matchTyped(typed, tiles, language));
  return tile?.at ?? null;
}
