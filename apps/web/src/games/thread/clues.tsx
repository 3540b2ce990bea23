import { spell, type ThreadClue, type ThreadView } from "@wordtangle/core";
import { enumeration } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { AfterPaint } from "../common/after-paint.ts";
import { ClueText } from "../common/clue-text.tsx";
import { sizeOf } from "../common/phrases.ts";
import { Finds, type FindsProps } from "./finds.tsx";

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

interface EvidenceProps extends FindsProps {
  /** The clue that gets the next hint. */
  readonly chosen: number | null;
  onChoose(clue: number): void;
}

/** The open clues and the answers so far. */
export function Evidence(props: EvidenceProps): JSX.Element {
  const { view, chosen } = props;
  const clues = <Clues {...props} />;
  return (
    <div class={view.thread ? "evidence crowded" : "evidence"}>
      {/* After the pull a find takes its clue's room, so the clue cannot stay a frame longer. */}
      {view.thread ? clues : <AfterPaint inputs={[view, chosen]}>{clues}</AfterPaint>}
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
      data-many={view.thread ? open.length : undefined}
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
