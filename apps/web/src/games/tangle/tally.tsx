import { spacedAnswer, type TangleView, UNLIMITED } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import type { Languages } from "../common/languages.ts";

interface TallyProps {
  readonly view: TangleView;
  readonly languages: Languages;
}

const counter = ([letter, count]: [string, number]): JSX.Element => (
  <span key={letter} class={count === 0 ? "count spent" : "count"}>
    <bdi>{letter}</bdi> {count === UNLIMITED ? "∞" : count}
  </span>
);

/**
 * The undos left, on one line so that the board never changes size: the letters that have fewer
 * than the rest, scarcest first. It opens to every count and, on a short screen, the solved words.
 */
export function Tally(props: TallyProps): JSX.Element {
  const { undos, grid, results } = props.view;
  const [open, setOpen] = useState(false);
  const onBoard = new Set(grid.flat());
  const counts = Object.entries(undos).filter(([letter]) => onBoard.has(letter));
  const most = Math.max(...counts.map(([, count]) => count));
  const fewer = counts.filter(([, count]) => count !== most).sort(([, a], [, b]) => a - b);
  const each = most === UNLIMITED ? "∞" : most;
  return (
    <section class="undos" aria-label="Undos">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onBlur={() => setOpen(false)}
      >
        <span>
          {open && "Undos left per letter"}
          {!open && fewer.length === 0 && `Undos left: ${each} per letter`}
          {!open && fewer.length > 0 && ["Undos left: ", fewer.map(counter), ` others ${each}`]}
        </span>
        {results.length > 0 && <span class="when-short">{`${results.length} solved`}</span>}
        <Icon path={open ? "m6 9 6 6 6-6" : "m6 15 6-6 6 6"} />
      </button>
      {open && (
        <div class="card">
          <ul aria-label="Undos left per letter">
            {counts.map((count) => (
              <li key={count[0]}>{counter(count)}</li>
            ))}
          </ul>
          <Solved {...props} />
        </div>
      )}
    </section>
  );
}

/** The rounds solved so far. */
export function Solved({ view, languages }: TallyProps): JSX.Element {
  return (
    <ol class="solved" aria-label="Solved words">
      {view.results.map((result, round) => (
        <li key={round}>
          <Icon name="check" />
          <b dir="auto" lang={languages.answers}>
            {spacedAnswer(result.answer, result.lengths)}
          </b>{" "}
          <bdi lang={languages.clue(result.hint)}>{result.hint}</bdi>
        </li>
      ))}
    </ol>
  );
}
