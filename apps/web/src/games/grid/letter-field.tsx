import "./letter-field.css";
import { type Grid, splitLetters } from "@wordtangle/core";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import { isComposing } from "../common/composing.ts";
import type { Typist } from "./grid-keys.ts";
import { focusGrid } from "./tiles.ts";

/** Scripts that are typed only through an input method. */
const COMPOSED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/**
 * Takes letters from an input method or a dead key, which work only in a text field. On a board in
 * a composed script it holds the focus for typing. On any other it is there for one letter.
 */
export function LetterField(props: {
  table: RefObject<HTMLTableElement | null>;
  grid: Grid;
  language?: string;
  label: string;
  typist: Typist;
}): JSX.Element {
  const { table, typist } = props;
  const field = useRef<HTMLInputElement>(null);
  // On a phone the focus would bring up a keyboard over the tiles.
  const [stays] = useState(
    () => COMPOSED.test(props.grid.join()) && matchMedia("(pointer: fine)").matches,
  );
  const enter = (): void => {
    field.current!.hidden = false;
    field.current!.focus({ preventScroll: true });
  };
  const enterFromTiles = (): void => {
    if (stays && table.current!.contains(document.activeElement)) enter();
  };
  useEffect(enterFromTiles, []);
  useWindowEvents(["click"], enterFromTiles);
  useWindowEvents(["keydown"], ({ key }: KeyboardEvent) => {
    const play = table.current!.closest(".play")!;
    if (play.querySelector("dialog") || !play.contains(document.activeElement)) return;
    if (key === "Dead" || key === "Process") enter();
    else if (key === "Backspace" || /^\S$/u.test(key)) enterFromTiles();
  });

  // Browsers differ on whether `input` or `compositionend` comes last, so the first takes the text.
  const play = (): void => {
    const { value } = field.current!;
    field.current!.value = "";
    for (const letter of splitLetters(value)) if (typist.live()) typist.type(letter);
    if (!stays && document.activeElement === field.current) focusGrid(table.current);
  };
  return (
    <input
      ref={field}
      class="letter-field"
      hidden={!stays}
      lang={props.language}
      aria-label={props.label}
      placeholder=" "
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      // Enter, Escape and the arrows choose among the input method's candidates.
      onKeyDown={(event) => {
        if (isComposing(event)) event.stopPropagation();
      }}
      onInput={(event) => event.isComposing || play()}
      onCompositionEnd={play}
      onPaste={(event) => event.preventDefault()}
      onBlur={({ currentTarget }) => {
        currentTarget.hidden = !stays;
      }}
    />
  );
}
