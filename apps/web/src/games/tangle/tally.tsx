import { type TangleView, UNLIMITED } from "@wordtangle/core";
import { answerTexts } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { rich, t, tn } from "../../ui/words.ts";
import type { Languages } from "../common/languages.ts";
import { caseOf } from "../common/phrases.ts";

interface TallyProps {
  readonly view: TangleView;
  readonly languages: Languages;
}

/**
 * The undos left, on one line so that the board never changes size: the letters that have fewer
 * than the rest, scarcest first. It opens to every count and, on a short screen, the solved words.
 * Undos that have no limit are not mentioned.
 */
export function Tally(props: TallyProps): JSX.Element {
  const { undos, grid, results, light } = props.view;
  const [open, setOpen] = useState(false);
  const onBoard = new Set(grid.flat());
  const counts = Object.entries(undos).filter(([letter]) => light || onBoard.has(letter));
  const each = light?.otherUndos ?? Math.max(...counts.map(([, count]) => count));
  const fewer = counts.filter(([, count]) => count !== each).sort(([, a], [, b]) => a - b);
  const count = results.filter(({ solved }) => solved).length;
  const counter = ([letter, left]: [string, number]): JSX.Element => (
    <span key={letter} class={left === 0 ? "count sentence spent" : "count sentence"}>
      <bdi lang={props.languages.answers}>{letter}</bdi> {left}
    </span>
  );
  const isLimited = each !== UNLIMITED;
  return (
    <section
      class={isLimited ? "undos" : "undos unlimited"}
      aria-label={isLimited ? t("Undos") : t("Solved words")}
    >
      <button
        disabled={!isLimited && count === 0}
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onBlur={() => setOpen(false)}
      >
        {isLimited && (
          <span>
            {open && t("Undos left per letter")}
            {!open && fewer.length === 0 && t("Undos left: {each} per letter", { each })}
            {!open &&
              fewer.length > 0 &&
              rich("Undos left: {fewer} others {each}", { fewer: fewer.map(counter), each })}
          </span>
        )}
        {count > 0 && <span class="when-short">{tn("1 solved", "{count} solved", { count })}</span>}
        <Icon path={open ? "m6 9 6 6 6-6" : "m6 15 6-6 6 6"} />
      </button>
      {open && (
        <div class="card">
          {isLimited && (
            <ul aria-label={t("Undos left per letter")}>
              {counts.map((entry) => (
                <li key={entry[0]}>{counter(entry)}</li>
              ))}
            </ul>
          )}
          <Solved {...props} />
        </div>
      )}
    </section>
  );
}

/** The rounds solved so far. */
export function Solved({ view, languages }: TallyProps): JSX.Element {
  const solved = view.results.filter((result) => result.solved);
  const texts = answerTexts(solved.map((result) => ({ ...result, language: view.language })));
  return (
    <ol class="solved" aria-label={t("Solved words")}>
      {solved.map((result, round) => (
        <li key={round}>
          <Icon name="check" />
          <b dir="auto" class={caseOf(texts[round]!)} lang={languages.answers}>
            {texts[round]}
          </b>{" "}
          <bdi lang={languages.clue(result.hint)}>{result.hint}</bdi>
        </li>
      ))}
    </ol>
  );
}
