import "./tangle-ending.css";
import type { TangleView } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Result, type ResultProps } from "../game/result.tsx";
import { Icon } from "../ui/icon.tsx";
import { PathGrid, pathColour } from "./path-grid.tsx";

/** A finished WordTangle: the result, and every answer's path. */
export default function TangleEnding(props: ResultProps & { view: TangleView }): JSX.Element {
  const { grid, results } = props.view;
  const [active, setActive] = useState<number | null>(null);
  const picked = active === null ? undefined : results[active];
  return (
    <div class="ending">
      <Result {...props} />
      <section class="card stack answers" aria-label="Answers">
        <PathGrid
          grid={grid}
          paths={results.map(({ path }) => path)}
          active={active}
          label={picked ? `The path of ${picked.answer}` : "The path of every answer"}
        />
        <ul>
          {results.map(({ answer, solved }, round) => (
            <li key={round}>
              <button
                type="button"
                aria-pressed={round === active}
                style={{ background: pathColour(round) }}
                onClick={() => setActive(round === active ? null : round)}
              >
                <Icon name={solved ? "check" : "close"} />
                <bdi>{answer}</bdi>
                <span class="unseen">{solved ? ", solved" : ", missed"}</span>
              </button>
            </li>
          ))}
        </ul>
        <p class="center" role="status">
          {picked ? (
            <>
              <bdi class="clue">{picked.hint}</bdi>
              {picked.path ? (
                <span class="unseen">
                  {picked.path.map(({ column, row }) => ` Row ${row + 1}, column ${column + 1}.`)}
                </span>
              ) : (
                " The search for its path gave up."
              )}
            </>
          ) : (
            <span class="muted">Pick an answer to see its clue and its path alone.</span>
          )}
        </p>
      </section>
    </div>
  );
}
