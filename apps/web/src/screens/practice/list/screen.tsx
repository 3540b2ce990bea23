import "../../../ui/link-button.css";
import "./list.css";
import type { PracticeMove } from "@wordtangle/core";
import { practiceLanguages } from "@wordtangle/io/internal/practice";
import type { KeptPractice } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useCurrent } from "../../../platform/changes.ts";
import { ErrorPage, Page } from "../../../ui/page.tsx";
import { sayError } from "../../../ui/say.ts";
import { Waiting } from "../../../ui/waiting.tsx";
import { interfaceLanguage, t, tn } from "../../../ui/words.ts";
import { KnownBar } from "../known-bar.tsx";
import { openPractice, showSession } from "../opening.ts";
import { WordLine } from "../word-line.tsx";
import { isWaiting, subtitleOf, titleOf, todaysWork } from "../wording.ts";
import { AllWords } from "./all-words.tsx";
import { ListActions } from "./list-actions.tsx";
import { Week } from "./week.tsx";

/** The trickiest words that are shown. */
const MOST_TRICKY = 5;

/** One learner's page for a list. */
export default function ListScreen({ id }: { id: string }): JSX.Element {
  const { value: practice, error } = useCurrent(() => openPractice(id));
  if (error) return <ErrorPage message={sayError(error)} />;
  return practice ? <ListPage practice={practice} /> : <Waiting>{t("Opening the list…")}</Waiting>;
}

function ListPage({ practice }: { practice: KeptPractice }): JSX.Element {
  const { list } = practice;
  const [saved, setSaved] = useState<object>();
  const overview = useMemo(() => practice.overview(), [practice, saved]);
  const languages = useMemo(() => practiceLanguages(list, interfaceLanguage()), [list]);
  const play = (move: PracticeMove): Promise<void> => practice.play(move).then(setSaved);
  const waits = isWaiting(overview);
  const begin = (type: "more" | "review") => async (): Promise<void> => {
    if (!waits) await play({ type });
    showSession(practice);
  };
  return (
    <Page title={titleOf(list)} subtitle={subtitleOf(practice.learner, list.reverse)}>
      <section class="card stack center" aria-label={t("How the list stands")}>
        <KnownBar overview={overview} />
        <p>{todaysWork(overview)}</p>
        {(waits || overview.canGoOn) && (
          <button type="button" class={waits ? "button primary" : "button"} onClick={begin("more")}>
            {waits ? (overview.begun ? t("Resume") : t("Practise")) : t("Keep going")}
          </button>
        )}
        {overview.canReview && (
          <button type="button" class="button" onClick={begin("review")}>
            {t("Review early")}
          </button>
        )}
      </section>
      {overview.known + overview.learning > 0 && <Week week={overview.week} />}
      {overview.trickiest.length > 0 && (
        <section class="card">
          <h2>{t("Trickiest words")}</h2>
          <ul class="word-outcomes">
            {overview.trickiest.slice(0, MOST_TRICKY).map((word) => (
              <li key={word.key}>
                <WordLine word={word} languages={languages} />
                <span class="muted">
                  {tn("Missed once", "Missed {count} times", { count: word.misses })}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <AllWords overview={overview} languages={languages} play={play} />
      <ListActions practice={practice} />
    </Page>
  );
}
