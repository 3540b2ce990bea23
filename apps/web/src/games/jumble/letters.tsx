import { shownLetters } from "@wordtangle/core/internal";
import type { JSX, RefObject } from "preact";
import { useSize } from "../../ui/use-size.ts";
import { spelt } from "../common/phrases.ts";
import { capital } from "./wording.ts";

/** How an answer is written. */
export interface Script {
  readonly language?: string;
  readonly direction?: "rtl";
  readonly lengths?: readonly number[];
}

const MOST_IN_A_ROW = 10;

/** The columns that a word is laid out in: one row, or for a long word even rows. */
export function columnsFor(length: number): number {
  return Math.ceil(length / Math.ceil(length / MOST_IN_A_ROW));
}

/** How far one position lies from another, as custom properties that CSS moves a tile by. */
export function offset(from: number, to: number, length: number): Record<string, number> {
  const columns = columnsFor(length);
  return {
    "--dx": (to % columns) - (from % columns),
    "--dy": Math.floor(to / columns) - Math.floor(from / columns),
  };
}

/** Where each letter of `after` was in `before`, when no step tells: after an undo, say. */
export function matchSources(before: readonly string[], after: readonly string[]): number[] {
  const free = before.map((letter, at) => (letter === after[at] ? null : letter));
  return after.map((letter, at) => {
    if (letter === before[at]) return at;
    const source = free.indexOf(letter);
    free[source] = null;
    return source;
  });
}

/** Tells an element its own width as `--width`, which its letters are sized by. */
export function useWidth(): RefObject<HTMLDivElement | null> {
  return useSize((element) => element.style.setProperty("--width", `${element.clientWidth}px`));
}

/** The class that marks the end of each word of a phrase but the last. */
export function breakAfter(position: number, lengths: Script["lengths"] = []): string {
  let end = -1;
  const ends = lengths.slice(0, -1).map((length) => (end += length));
  return ends.includes(position) ? "word-end" : "";
}

/** A letter's tile. CSS gives it its capital, unless that would be two letters, as SS is for ß. */
export function Face(props: { letter: string; language?: string; class: string }): JSX.Element {
  const { letter, language } = props;
  const asCapital = capital(letter, language);
  const own = asCapital !== letter.toUpperCase();
  return (
    <span class={`face ${props.class} ${own ? "as-written" : ""}`} lang={language}>
      {own ? asCapital : letter}
    </span>
  );
}

/** A picture of a word. Letter `sources[p]` glides to position `p`. */
export function LetterRow(
  props: Script & {
    letters: readonly string[];
    solution: string | null;
    sources?: readonly number[];
    picked?: number | null;
  },
): JSX.Element {
  const { letters, sources = letters.map((_, at) => at), language, lengths } = props;
  const shown = shownLetters(
    props,
    sources.map((source) => letters[source]!),
  );
  return (
    <div
      ref={useWidth()}
      class="letters letter-row"
      role="img"
      dir={props.direction ?? "ltr"}
      aria-label={spelt(shown, lengths)}
      style={{ "--columns": columnsFor(letters.length) }}
    >
      {letters.map((_, at) => (
        <span
          key={at}
          class={`carriage ${breakAfter(sources.indexOf(at), lengths)}`}
          style={offset(at, sources.indexOf(at), letters.length)}
        >
          <Face
            letter={shown[sources.indexOf(at)]!}
            language={language}
            class={at === props.picked ? "picked" : ""}
          />
        </span>
      ))}
    </div>
  );
}
