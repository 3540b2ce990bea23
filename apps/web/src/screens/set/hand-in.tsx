import { type SetRun, setWords } from "@wordtangle/core";
import { shownAnswer, spokenAnswer } from "@wordtangle/core/internal";
import type { Delivery } from "@wordtangle/io/internal/scorm";
import { encodeResultCode, filledForm, resultLink } from "@wordtangle/io/sets";
import type { ComponentChildren, JSX } from "preact";
import { rich, t } from "../../ui/words.ts";
import { CopyBox } from "../share/copy-box.tsx";
import { QrCode } from "../share/qr-code.tsx";
import { OutcomeMark } from "./outcome-mark.tsx";
import { Progress } from "./progress.tsx";
import { ReadAloud } from "./read-aloud.tsx";
import { languagesIn, marksText, platformNews } from "./wording.ts";
import { Sticker } from "./young.tsx";

/** A run's score and what to give the teacher, whether it is finished or not. */
export function HandIn(props: {
  run: SetRun;
  /** The app's address. A single page has none, so it gives only a code. */
  home?: string;
  /** What is known of the result, where a learning platform takes it. */
  delivery?: Delivery;
  onPlay: () => void;
  onOtherPupil?: () => void;
  /** What a pupil who has finished can do next. */
  next?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  const { run, home } = props;
  const name = <bdi>{run.name}</bdi>;
  const code = encodeResultCode(run);
  const link = home && resultLink(run, home);
  const form = filledForm(run);
  const codes = (
    <>
      <QrCode text={link || code} label={t("QR code of your result")} />
      <CopyBox label={t("Your code")} text={code} action={t("Copy code")} link={link} />
    </>
  );
  return (
    <>
      <section class="card stack center hand-in" aria-label={t("Your result")}>
        <h2>
          {run.current
            ? rich("Your work so far, {name}", { name })
            : rich("All done, {name}!", { name })}
        </h2>
        <Sticker run={run} />
        <p class="set-score">{t("Score: {marks}", { marks: marksText(run.marks()) })}</p>
        {run.current && <Progress run={run} />}
        {props.delivery && <p>{platformNews()[props.delivery]}</p>}
        {form ? (
          <>
            <a class="button primary" href={form.link} target="_blank" rel="noopener noreferrer">
              {t("Send to your teacher")}
            </a>
            <p class="muted">
              {rich("This opens a form at {host}, with your name and result. Submit it there.", {
                host: <b dir="ltr">{form.host}</b>,
              })}
            </p>
            <details class="other-ways">
              <summary>{t("Or show your code")}</summary>
              <div class="stack">{codes}</div>
            </details>
          </>
        ) : (
          <>
            {!props.delivery && (
              <p>{t("Show this to your teacher, or copy the code and send it.")}</p>
            )}
            {codes}
          </>
        )}
      </section>
      <div class="row fill">
        {run.current && (
          <button type="button" class="button primary" onClick={props.onPlay}>
            {t("Keep playing")}
          </button>
        )}
        {!run.current && props.next}
        {props.onOtherPupil && (
          <button type="button" class="button" onClick={props.onOtherPupil}>
            {t("Next pupil")}
          </button>
        )}
      </div>
      {props.children}
      <WordsMet run={run} />
    </>
  );
}

/** The words that the pupil has had a go at, to look at and hear again. */
function WordsMet({ run }: { run: SetRun }): JSX.Element | null {
  const { set } = run;
  const outcomes = run.outcomes();
  const languagesOf = languagesIn(set);
  const met = [...setWords(set).entries()].filter(([at]) => outcomes[at] !== "not-reached");
  if (met.length === 0) return null;
  return (
    <section class="card" aria-label={t("Your words")}>
      <ul class="word-outcomes">
        {met.map(([at, word]) => {
          const { answers, clues } = languagesOf(word.game);
          const answer = shownAnswer(set, word);
          return (
            <li key={at}>
              <OutcomeMark outcome={outcomes[at]!} />
              <p>
                <b>
                  <bdi lang={answers}>{answer}</bdi>
                </b>{" "}
                <bdi class="muted" lang={clues}>
                  {word.clue}
                </bdi>
              </p>
              <ReadAloud
                label={t("Hear {answer}", { answer })}
                text={spokenAnswer(word.text, answers)}
                language={answers}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
