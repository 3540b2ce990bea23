import "./spell.css";
import type { SpellMove, SpellView } from "@wordtangle/core";
import { differenceOf } from "@wordtangle/core/internal";
import type { Spoken } from "@wordtangle/io/internal/sets";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dialogsClosed } from "../../ui/dialogs-closed.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { GiveUp } from "../common/controls.tsx";
import { boardLabel } from "../common/phrases.ts";
import { Skip } from "../common/skip.tsx";
import { Status } from "../common/status.tsx";
import type { Play } from "../common/use-play.ts";
import { AnswerField } from "./answer-field.tsx";
import { Prompt } from "./prompt.tsx";
import { usePrompt } from "./use-prompt.ts";
import { lettersOf, WordTiles } from "./word-tiles.tsx";
import { shownNews, spokenNews } from "./wording.ts";

/** What asks for one word at a time. Keep it drawn from word to word, or a phone's keyboard closes. */
export interface QuestionProps {
  readonly play: Play<SpellMove, SpellView>;
  /** The word that waits, to be said or looked at; empty when none does. */
  readonly text: string;
  readonly languages: Spoken;
  /** The special letters of the whole list. Those of one word would give it away. */
  readonly keys: readonly string[];
  /** Where the player has got to: "Word 3 of 10". */
  readonly place: string;
  readonly title?: string;
  readonly takeFocus?: boolean;
  /** Skip does not ask first. */
  readonly skipsFreely?: boolean;
  /** Stands opposite `place`. */
  readonly tally?: ComponentChildren;
  /** Goes under the buttons. */
  readonly children?: ComponentChildren;
}

/** The last word on tiles, the prompt, the field and its buttons. It fills a flex column. */
export function SpellQuestion(props: QuestionProps): JSX.Element {
  const { play, text, languages, place } = props;
  const { view, notice } = play;
  const field = useRef<HTMLInputElement>(null);
  const focus = (): void => field.current!.focus({ preventScroll: true });
  // A board among other things on a page keeps quiet until the player comes to it.
  const [arrived, setArrived] = useState(Boolean(props.takeFocus));
  const asking = arrived ? `${view.word} ${view.again} ${view.retype}` : null;
  const prompting = usePrompt(view, text, languages.answers, asking);
  const closed = dialogsClosed.use();
  useLayoutEffect(() => {
    if (arrived) focus();
  }, [closed]);

  const offer = (move: SpellMove): void => {
    const input = field.current!;
    if (play.saving || view.status !== "playing") return;
    const outcome = play.play(move);
    const hint = outcome.ok && move.type === "hint" ? outcome.view.hint : "";
    if (hint) input.value = input.value.startsWith(hint) ? input.value : hint;
    else if (outcome.ok || outcome.code === "spell.fits-too") input.value = "";
    prompting.cover();
  };
  // A second Enter must not wipe away what the first one came to.
  const answer = (typed: string): void => {
    if (typed.trim() || !play.moved) offer({ type: "answer", text: typed });
  };
  // Looking clears the field, so that a word cannot be copied a letter at a time.
  const look = (): void => {
    field.current!.value = "";
    prompting.look();
  };

  // The field's name is said when it takes the focus. It then stays as it is, or would be said again.
  const [label] = useState(() => boardLabel(props.title, t("Your answer")));
  const waits = view.status === "playing" && !view.retype;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events come from the controls inside
    <div
      class="play spell"
      onFocusIn={() => setArrived(true)}
      // A press on a button leaves the focus in the field, so that a phone's keyboard stays up.
      onMouseDown={(event) => isOnButton(event) && event.preventDefault()}
      onClick={(event) => isOnButton(event) && focus()}
      onKeyDown={(event) => {
        if (event.target === field.current) return;
        const isTyping = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
        if (isTyping && !event.currentTarget.querySelector("dialog")) focus();
      }}
    >
      <div class="spell-shelf" data-wrong={view.retype || undefined}>
        <Status
          play={play}
          shown={notice || shownNews(view, prompting)}
          spoken={() => (notice ? [notice] : spokenNews(view, prompting, place))}
        />
        {!notice && <LastWord key={play.turn} view={view} language={languages.answers} />}
      </div>
      <div class="card spell-card" data-wrong={view.retype || undefined}>
        <div class="spell-place">
          <span class="eyebrow">{place}</span>
          {props.tally}
        </div>
        <div class="spell-prompt">
          <Prompt
            difference={view.difference}
            prompting={prompting}
            languages={languages}
            onLook={look}
          />
        </div>
      </div>
      <AnswerField
        field={field}
        label={label}
        placeholder={view.retype ? t("Type it correctly") : t("Write the word")}
        language={languages.answers}
        direction={view.direction}
        keys={props.keys}
        onType={prompting.cover}
        onAnswer={answer}
      />
      <div class="controls row fill" data-once>
        {!view.hintsOff && (
          <button
            type="button"
            class="button"
            aria-disabled={!waits}
            onClick={() => offer({ type: "hint" })}
          >
            <Icon name="hint" />
            {t("Hint")}
          </button>
        )}
        {prompting.showClue && (
          <button type="button" class="button" onClick={prompting.showClue}>
            {t("Show the clue")}
          </button>
        )}
        {view.canSkip || view.status !== "playing" ? (
          <Skip
            free={props.skipsFreely || !waits || view.again}
            onSkip={() => offer({ type: "skip" })}
          />
        ) : (
          <GiveUp lesson={false} onGiveUp={() => offer({ type: "give-up" })} />
        )}
      </div>
      {props.children}
    </div>
  );
}

function isOnButton({ target }: Event): boolean {
  const element = target as Element;
  return element.closest("button") !== null && element.closest("dialog") === null;
}

/** The word that was just ended, in the form that the player chose. */
function LastWord({ view, language }: { view: SpellView; language: string }): JSX.Element | null {
  const { marked, skipped } = view;
  if (view.sameAgain || view.retype) return null;
  if (skipped)
    return <WordTiles letters={lettersOf(skipped)} language={language} class="settling" />;
  const letters = marked && differenceOf(marked, view.language).word;
  return letters && <WordTiles letters={letters} language={language} class="settling gold" />;
}
