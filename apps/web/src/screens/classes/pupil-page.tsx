import "../../ui/link-button.css";
import "./pupil.css";
import { averageOf, type ClassBook, wordsToLearn } from "@wordtangle/io/internal/results";
import type { MarkbookRow } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Page } from "../../ui/page.tsx";
import { number, t } from "../../ui/words.ts";
import { NewSetButton } from "../results/new-set-button.tsx";
import { OutcomeBar } from "../results/outcome-bar.tsx";
import { ShortScore } from "../results/short-score.tsx";
import { assignmentRoute, classRoute } from "./routes.ts";
import { titlesOf } from "./titles.ts";

/** As many words as one pupil can be asked to learn at a time. */
const MOST_WORDS = 20;
/** The marks that show before "Show earlier marks" is pressed. */
const LATEST = 10;

interface Props {
  readonly book: ClassBook;
  readonly pupil: MarkbookRow;
}

/** One pupil: their marks over time, and the words that they keep missing. */
export function PupilPage(props: Props): JSX.Element {
  const { saved } = props.book;
  return (
    <Page title={props.pupil.name} subtitle={saved.name} back={classRoute(saved.id)}>
      <Trend {...props} />
      <WordsToLearn {...props} />
    </Page>
  );
}

function Trend({ book, pupil }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const first = showsAll ? 0 : Math.max(0, book.work.length - LATEST);
  const titles = titlesOf(book);
  const average = averageOf(pupil);
  return (
    <section class="card stack trend">
      <div>
        <h2>{t("Marks|a pupil's scores")}</h2>
        <p class="muted">
          {average === null
            ? t("Nothing has been handed in yet.")
            : t("{percent}% of all their words were right with no hint.", {
                percent: Math.round(100 * average),
              })}
        </p>
      </div>
      {first > 0 && (
        <button type="button" class="tool" onClick={() => setShowsAll(true)}>
          {t("Show earlier marks")}
        </button>
      )}
      <ol>
        {book.work.slice(first).map(({ id }, at) => {
          const mark = pupil.sets[first + at];
          return (
            <li key={id}>
              <a href={assignmentRoute(book.saved.id, id)} dir="auto">
                {titles[first + at]}
              </a>
              {mark ? (
                <>
                  <OutcomeBar counts={{ found: mark.unaided, hinted: mark.hinted }} of={mark.of} />
                  <ShortScore marks={mark} />
                </>
              ) : (
                <span class="muted">{t("Not handed in")}</span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function WordsToLearn({ book, pupil }: Props): JSX.Element | null {
  const words = useMemo(() => wordsToLearn(book, pupil).slice(0, MOST_WORDS), [book, pupil]);
  if (words.length === 0) return null;
  return (
    <section class="card stack to-learn">
      <div>
        <h2>{t("Words they keep missing")}</h2>
        <p class="muted">{t("Missed or hinted, and not right since.")}</p>
      </div>
      <ul>
        {words.map(({ text, times, wrote }) => (
          <li key={text}>
            <b>
              <bdi>{text}</bdi>
            </b>{" "}
            {times > 1 && `×${number(times)} `}
            <bdi class="wrote">{wrote.join(", ")}</bdi>
          </li>
        ))}
      </ul>
      {/* A set's title travels in its link, so it does not name the pupil. Nor does the class owe it. */}
      <NewSetButton like={words[0]!.set} about={book.saved.name} words={words} classId="" />
    </section>
  );
}
