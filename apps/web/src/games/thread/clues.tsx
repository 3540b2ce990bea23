import { answerText, spell, type ThreadClue, type ThreadView } from "@wordtangle/core";
import { enumeration } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { ClueText } from "../common/clue-text.tsx";
import type { Languages } from "../common/languages.ts";
import { caseOf, sizeOf } from "../common/phrases.ts";

/** The open clues, each with its place among all of them. */
export function openClues({ clues }: ThreadView): [at: number, clue: ThreadClue][] {
  return [...clues.entries()].filter(([, { state }]) => state === "open");
}

/** A clue as it is read out. */
export function spokenClue([at, { clue, length, lengths }]: [number, ThreadClue]): string {
  return t("Clue {number}: {clue}, {size}.", {
    number: at + 1,
    clue: clue!,
    size: sizeOf(length!, lengths),
  });
}

interface EvidenceProps {
  readonly view: ThreadView;
  /** The clue that gets the next hint. */
  readonly chosen: number | null;
  onChoose(clue: number): void;
  readonly languages: Languages;
}

/** The open clues and the answers so far. */
export function Evidence(props: EvidenceProps): JSX.Element {
  return (
    <div class={openClues(props.view).length > 2 ? "evidence crowded" : "evidence"}>
      <Clues {...props} />
      <Finds {...props} />
    </div>
  );
}

function Clues(props: EvidenceProps): JSX.Element {
  const { view, chosen, languages } = props;
  const open = openClues(view);
  return (
    <section
      class="card thread-clues"
      aria-label={t("Clues")}
      data-many={open.length > 2 ? open.length : undefined}
    >
      {open.map(([at, { clue, length, lengths, blanks, marked }]) => (
        <button
          key={at}
          type="button"
          aria-pressed={at === chosen}
          onClick={() => props.onChoose(at)}
        >
          <b>{at + 1}</b>
          <span>
            <bdi lang={languages.clue(clue!)}>
              <ClueText clue={clue!} />
            </bdi>
            &nbsp;
            <small aria-hidden="true">({enumeration(length!, { lengths, blanks })})</small>
            <span class="unseen">, {sizeOf(length!, lengths)}</span>
            {marked.length > 0 && (
              <bdi class="begins" lang={languages.answers}>
                {spell(view.grid, marked)}…
              </bdi>
            )}
          </span>
        </button>
      ))}
      {view.onlyThreadLeft && <p class="clue">{t("What links them all? Trace it.")}</p>}
    </section>
  );
}

/** The answers so far, which are the evidence for the thread, and the thread itself. */
function Finds({ view, languages }: EvidenceProps): JSX.Element {
  return (
    <ul class="finds" aria-label={t("Found|answers")} lang={languages.answers}>
      {view.clues.map(({ answer, lengths, written }, at) => (
        <li key={`${at} ${answer}`} class={answer ? "found" : undefined} aria-hidden={!answer}>
          {answer ? <Find text={answerText({ answer, lengths, written })} /> : at + 1}
        </li>
      ))}
      <li
        key={view.thread}
        class={view.thread ? "found pulled" : "unpulled"}
        aria-hidden={!view.thread}
      >
        {view.thread ? <Find text={view.threadWritten ?? view.thread} /> : "?"}
      </li>
    </ul>
  );
}

function Find({ text }: { text: string }): JSX.Element {
  return <bdi class={caseOf(text)}>{text}</bdi>;
}
