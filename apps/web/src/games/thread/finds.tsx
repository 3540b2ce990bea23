import "./finds.css";
import type { ThreadView } from "@wordtangle/core";
import { answerTexts } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import type { Languages } from "../common/languages.ts";
import { caseOf } from "../common/phrases.ts";
import { withThread } from "./link.tsx";

export interface FindsProps {
  readonly view: ThreadView;
  readonly languages: Languages;
  /** Tells the kind of link, which only a daily has. */
  readonly onNudge?: () => void;
}

/**
 * The evidence for the thread: the answers so far, and the wrong pulls. Once it is pulled, each
 * answer gives way to its link.
 */
export function Finds({ view, languages, onNudge }: FindsProps): JSX.Element {
  const { thread, threadWritten, language } = view;
  const [threadText, ...texts] = answerTexts(
    [{ answer: thread, written: threadWritten }, ...view.clues].map((each) => ({
      ...each,
      answer: each.answer ?? "",
      language,
    })),
  );
  const turning = view.events.at(-1)?.type === "pulled";
  return (
    <ul class={turning ? "finds turning" : "finds"} aria-label={t("Found|answers")}>
      {view.clues.map(({ answer, link }, at) => (
        <li
          key={`${at} ${answer}`}
          class={link ? "found linked" : answer ? "found" : undefined}
          style={{ "--at": at }}
          aria-hidden={!answer}
        >
          {answer ? word(texts[at]!, languages) : at + 1}
          {link && <bdi lang={languages.clue(link)}> {withThread(link, thread!)}</bdi>}
        </li>
      ))}
      {thread ? (
        <li key={thread} class="found pulled">
          {word(threadText!, languages)}
        </li>
      ) : (
        <>
          {view.wrongPulls.map((pulled, at) => (
            <li key={at} class="wrong">
              <span class="unseen">{t("Not the thread:")} </span>
              <s>{word(pulled, languages)}</s>
            </li>
          ))}
          <li class="unpulled" aria-hidden={!onNudge}>
            {onNudge ? (
              <button type="button" onClick={onNudge}>
                {t("Free nudge")}
              </button>
            ) : (
              "?"
            )}
          </li>
        </>
      )}
    </ul>
  );
}

function word(text: string, { answers }: Languages): JSX.Element {
  return (
    <bdi class={caseOf(text)} lang={answers}>
      {text}
    </bdi>
  );
}
