import "./thread-ending.css";
import { THREAD, type ThreadView, threadRank, tileLetters } from "@wordtangle/core";
import { answerTexts } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { languagesOf } from "../common/languages.ts";
import { caseOf } from "../common/phrases.ts";
import { Ending, type EndingProps } from "../common/result.tsx";
import { Answers } from "../grid/answers.tsx";
import { pathColour } from "../grid/ribbon.ts";
import { withThread } from "./link.tsx";

/** A finished Thread: the links one by one, the result, and the whole tangle. */
export default function ThreadEnding(props: EndingProps<ThreadView>): JSX.Element {
  const { tangle, clues, language, threadPath, threadWritten, foundBeforePull } = props.view;
  const { status, wrongPulls } = props.view;
  const thread = props.view.thread!;
  const languages = languagesOf(props, language, tangle.flat());
  const results = [
    {
      answer: thread,
      written: threadWritten,
      hint: t("The thread"),
      path: threadPath,
      solved: foundBeforePull !== null,
    },
    ...clues.map(({ answer, clue, path, lengths, written, state }) => {
      return { answer: answer!, hint: clue!, path, lengths, written, solved: state === "found" };
    }),
  ];
  const [title, ...texts] = answerTexts(results.map((result) => ({ ...result, language })));
  return (
    <Ending {...props} outcome={say(THREAD.narrate(props.view))}>
      <section
        class={props.fresh ? "card links fresh" : "card links"}
        style={{
          "--thread": title!.length,
          "--longest": Math.max(...texts.map(({ length }) => length)),
        }}
        aria-label={t("Links|between the thread and each answer")}
      >
        <h3>
          <span class="eyebrow">{t("The thread")}</span>{" "}
          <bdi class={caseOf(title!)} lang={languages.answers}>
            {title}
          </bdi>
        </h3>
        {status === "won" && (
          <p class="rank">{t("Your rank: {rank}", { rank: say(threadRank(foundBeforePull!)) })}</p>
        )}
        <ul>
          {clues.map(({ clue, link }, at) => (
            <li key={at} style={{ "--at": at, "--bead": pathColour(at + 1) }}>
              <bdi class={caseOf(texts[at]!)} lang={languages.answers}>
                {texts[at]}
              </bdi>{" "}
              <bdi lang={languages.clue(link ?? clue!)}>
                {link ? withThread(link, thread) : clue}
              </bdi>
            </li>
          ))}
        </ul>
        {wrongPulls.length > 0 && (
          <p class="muted center">{t("Wrong pulls: {words}", { words: wrongPulls.join(", ") })}</p>
        )}
      </section>
      <section class="card whole-tangle" aria-label={t("Answers")}>
        <Answers grid={tileLetters(tangle)} results={results} languages={languages} />
      </section>
    </Ending>
  );
}
