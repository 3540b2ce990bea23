import { type Cell, letterAt } from "../grid/grid.ts";
import { matchTyped, traceTyped, typedLetters } from "../grid/typing.ts";
import { upperLettersIn } from "../letters/language.ts";
import type { Rejection } from "../play/playthrough.ts";
import { ambiguousLetter, noSuchLetter, noSuchWord, wrongLength } from "./rejections.ts";
import type { TangleInput, TangleView, TangleWord } from "./tangle-view.ts";

export type Typed = Extract<TangleInput, { type: "letter" }> | TangleWord;

/** The tiles that typing adds to the path. It goes by the view, so it cannot give an answer away. */
export function cellsTyped(input: Typed, view: TangleView): readonly Cell[] | Rejection {
  return input.type === "word" ? cellsOfWord(input.word, view) : cellsOfLetter(input.letter, view);
}

function cellsOfLetter(typed: string, view: TangleView): readonly Cell[] | Rejection {
  const letter = upperLettersIn(typed, view.language).join("");
  const choices = matchTyped(typed, view.options, view.language);
  if (choices.length === 1) return choices;
  if (choices.length > 1) return ambiguousLetter(letter, choices);
  // The I of a typed IJ has added the tile already.
  if (letter === "J" && letterAt(view.grid, view.path.at(-1)!) === "Ĳ") return [];
  return noSuchLetter(letter);
}

function cellsOfWord(word: string, view: TangleView): readonly Cell[] | Rejection {
  const { grid, path, slots } = view;
  const letters = typedLetters(word, grid, view.language);
  if (letters.length !== slots.length) return wrongLength(letters.join(""), slots.length);
  const cells = view.light
    ? nextStep(letters, view)
    : traceTyped(grid, letters, path)?.slice(path.length);
  return cells ?? noSuchWord(letters.join(""), slots.join(""));
}

/** The first tile of the route that spells most of a word in the light. */
function nextStep(letters: readonly string[], { grid, path }: TangleView): Cell[] | undefined {
  for (let length = letters.length; length > path.length; length--) {
    const route = traceTyped(grid, letters.slice(0, length), path);
    if (route) return [route[path.length]!];
  }
}
