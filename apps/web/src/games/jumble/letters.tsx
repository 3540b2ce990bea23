import type { Step } from "@wordtangle/core";
import type { JSX } from "preact";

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

/** A picture of a word. Letter `sources[p]` glides to position `p`; `step` marks its two ends. */
export function LetterRow(props: {
  letters: readonly string[];
  sources?: readonly number[];
  step?: Step | null;
}): JSX.Element {
  const { letters, sources = letters.map((_, at) => at), step } = props;
  return (
    <div
      class="letters letter-row"
      role="img"
      aria-label={sources.map((source) => letters[source]).join(" ")}
      style={{ "--columns": columnsFor(letters.length) }}
    >
      {letters.map((letter, at) => (
        <span key={at} class="carriage" style={offset(at, sources.indexOf(at), letters.length)}>
          <span class={at === step?.i ? "face picked" : "face"}>{letter}</span>
        </span>
      ))}
    </div>
  );
}
