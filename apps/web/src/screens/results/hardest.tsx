import type { GameSet } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { wordsToReteach } from "@wordtangle/io/internal/results";
import { hardestWords, type ResultTable } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { number, t } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";
import { NewSetButton } from "./new-set-button.tsx";
import { OutcomeBar } from "./outcome-bar.tsx";

const HARDEST_SHOWN = 8;
const MISSPELLINGS_SHOWN = 3;

/** The words that most need teaching, how they were misspelt, and what to do about them. */
export function Hardest(props: {
  set: GameSet;
  table: ResultTable;
  /** The address of the misspellings' whiteboard. */
  whiteboard: string;
  classId?: string;
}): JSX.Element | null {
  const { set, table } = props;
  const hardest = hardestWords(table).slice(0, HARDEST_SHOWN);
  const missed = wordsToReteach(table);
  // Such as a Thread's hidden word. Create suggests a clue, which the teacher must see first.
  const unclued = missed.filter(({ clue }) => !clue).map(({ text }) => text);
  if (hardest.length === 0) return null;
  return (
    <section class="card stack hardest">
      <h2>{t("Hardest words")}</h2>
      <ol>
        {hardest.map(({ text, clue, missed, hinted, misspellings }, at) => (
          <li key={at}>
            <p>
              <b>
                <bdi>{text}</bdi>
              </b>{" "}
              <bdi class="muted">{clue}</bdi>
            </p>
            <OutcomeBar counts={{ missed, hinted }} of={table.pupils.length} />
            <p class="muted">{t("Missed: {missed}. With a hint: {hinted}.", { missed, hinted })}</p>
            {misspellings && (
              <ul aria-label={t("Commonest misspellings")}>
                {misspellings.slice(0, MISSPELLINGS_SHOWN).map(({ wrote, count }) => (
                  <li key={wrote}>
                    <bdi class="wrote">{wrote}</bdi> {count > 1 && `×${number(count)}`}
                  </li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ol>
      <div class="row fill">
        <NewSetButton like={set} about={titleOfSet(set)} words={missed} classId={props.classId} />
        {table.words.some(({ misspellings }) => misspellings) && (
          <a class="button" href={props.whiteboard}>
            {t("Misspellings on the whiteboard")}
          </a>
        )}
      </div>
      {unclued.length > 0 && !isTest(set.games[0]!) && (
        <p class="muted">
          {t("There is no clue for {words}, so the new list opens for you to write one.", {
            words: unclued.join(", "),
          })}
        </p>
      )}
    </section>
  );
}
