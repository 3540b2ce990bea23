import "./answers.css";
import type { Cell, Grid, RoundResult } from "@wordtangle/core";
import { answerTexts } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import type { Languages } from "../common/languages.ts";
import { caseOf } from "../common/phrases.ts";
import { PathGrid } from "./path-grid.tsx";
import { pathColour } from "./ribbon.ts";

const placeOf = ({ column, row }: Cell): string =>
  t("Row {row}, column {column}.", { row: row + 1, column: column + 1 });

/** Every answer's path through a grid, each of which can be picked out with its clue. */
export function Answers(props: {
  grid: Grid;
  /** `solved` is left out for a puzzle that has not been played. */
  results: readonly (Pick<RoundResult, "answer" | "hint" | "path" | "lengths" | "written"> & {
    solved?: boolean;
  })[];
  languages?: Languages;
}): JSX.Element {
  const { grid, results, languages } = props;
  const [active, setActive] = useState<number | null>(null);
  const picked = active === null ? undefined : results[active];
  const texts = answerTexts(results.map((result) => ({ ...result, language: languages?.answers })));
  return (
    <div class="stack answers">
      <PathGrid
        grid={grid}
        paths={results.map(({ path }) => path)}
        active={active}
        language={languages?.answers}
        label={
          picked
            ? t("The path of {answer}", { answer: texts[active!]! })
            : t("The path of every answer")
        }
      />
      <ul>
        {results.map(({ solved }, round) => (
          <li key={round}>
            <button
              type="button"
              aria-pressed={round === active}
              style={{ background: pathColour(round) }}
              onClick={() => setActive(round === active ? null : round)}
            >
              {solved !== undefined && <Icon name={solved ? "check" : "close"} />}
              <bdi class={caseOf(texts[round]!)} lang={languages?.answers}>
                {texts[round]}
              </bdi>
              {solved === false && (
                <span class="unseen">{t(", missed|read out after an answer")}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
      <p class="center">
        {/* A live region that arrives with words in it is read out over the result. */}
        <span role="status">
          {picked && (
            <>
              <bdi class="clue" lang={languages?.clue(picked.hint)}>
                {picked.hint}
              </bdi>
              {picked.path ? (
                <span class="unseen">{[".", ...picked.path.map(placeOf)].join(" ")}</span>
              ) : (
                ` ${t("The search for its path gave up.")}`
              )}
            </>
          )}
        </span>
        {!picked && (
          <span class="muted">{t("Pick an answer to see its clue and its path alone.")}</span>
        )}
      </p>
    </div>
  );
}
