import "./word-tiles.css";
import { type ComparedLetter, directionOf, splitLetters } from "@wordtangle/core";
import { spelledForm } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { runsIn } from "./runs.ts";

/** Scripts whose letters join, and so are not spelt by standing apart. */
const JOINED = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}]/u;
/** More tiles than this do not fit across a phone. */
const MOST_TILES = 16;

/** The letters of a written word's main form, with none picked out. */
export function lettersOf(text: string): ComparedLetter[] {
  return splitLetters(spelledForm(text)).map((letter) => ({ letter, same: true }));
}

const textOf = (letters: readonly ComparedLetter[]): string =>
  letters.map(({ letter }) => letter).join("");

/** Whether tiles of these letters show all of a written form: they omit brackets and alternatives. */
export const showAllOf = (letters: readonly ComparedLetter[], written: string): boolean =>
  textOf(letters) === written;

/**
 * A word on tiles, with the letters that differ picked out. A long phrase, or one whose letters
 * join, has a tile for each word. It is a picture: the host gives the word to a screen reader.
 */
export function WordTiles(props: {
  letters: readonly ComparedLetter[];
  language: string;
  class?: string;
}): JSX.Element {
  const { letters } = props;
  const text = textOf(letters);
  const joins = JOINED.test(text);
  const byWord = joins || letters.length > MOST_TILES;
  const tiles: ComparedLetter[][] = [];
  for (const each of letters) {
    const last = tiles.at(-1);
    if (byWord && last && last[0]!.letter !== " " && each.letter !== " ") last.push(each);
    else tiles.push([each]);
  }
  return (
    <div
      class={`word-tiles ${byWord ? "by-word" : "by-letter"} ${joins ? "joined" : ""} ${props.class ?? ""}`}
      style={{ "--tiles": letters.length }}
      lang={props.language}
      dir={directionOf(text)}
      aria-hidden="true"
    >
      {tiles.map((tile, at) => (
        <span
          key={at}
          class={tile[0]!.letter === " " && tile[0]!.same ? "gap" : undefined}
          style={{ "--at": at }}
        >
          {runsIn(tile).map(({ letter, same }, place) =>
            same ? letter : <mark key={place}>{letter}</mark>,
          )}
        </span>
      ))}
    </div>
  );
}
