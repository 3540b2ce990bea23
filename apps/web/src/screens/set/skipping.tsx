import { answerText, type Grid, type RoundResult } from "@wordtangle/core";
import { spokenAnswer } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { caseOf } from "../../games/common/phrases.ts";
import { PathGrid } from "../../games/grid/path-grid.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/words.ts";
import { ReadAloud } from "./read-aloud.tsx";
import type { Spoken } from "./wording.ts";

/** A word that was skipped and where it lay, for as long as the pupil wants to look. */
export function Skipped(props: {
  word: RoundResult;
  grid: Grid;
  languages: Spoken;
  onClose: () => void;
}): JSX.Element {
  const { word, languages, onClose } = props;
  const answer = answerText(word);
  return (
    <Dialog title={t("Here is the word")} onClose={onClose}>
      <div class="skipped center">
        <p dir="auto" lang={languages.clues}>
          {word.hint}
        </p>
        <div class="row">
          <strong dir="auto" class={caseOf(answer)} lang={languages.answers}>
            {answer}
          </strong>
          <ReadAloud
            label={t("Hear the word")}
            text={spokenAnswer(answer, languages.answers)}
            language={languages.answers}
          />
        </div>
        <PathGrid
          grid={props.grid}
          paths={[word.path]}
          language={languages.answers}
          label={t("The path of {answer}", { answer })}
        />
      </div>
      <button
        type="button"
        class="button primary"
        aria-description={answer}
        autofocus
        onClick={onClose}
      >
        {t("Go on")}
      </button>
    </Dialog>
  );
}
