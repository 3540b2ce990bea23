import "../common/question.css";
import "./pull-dialog.css";
import { type Rejection, type ThreadView, threadRank } from "@wordtangle/core";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { say } from "../../ui/say.ts";
import { Stars } from "../../ui/stars.tsx";
import { t, tn } from "../../ui/words.ts";

/** Lays out the bet. Carrying on is first, so it has the focus and no slip can pull. */
export function PullDialog(props: {
  word: string;
  view: ThreadView;
  /** Why there is no bet to make, if there is none. */
  free: Rejection | null;
  onPull(): void;
  onClose(): void;
}): JSX.Element {
  const { word, view, onClose } = props;
  const stakes = useId();
  const left = view.pullsLeft - 1;
  const title = t("Is {word} the thread?", { word });
  const pull = (): void => {
    onClose();
    props.onPull();
  };
  if (props.free) {
    // The game refuses the pull, which clears the word.
    return (
      <Dialog title={title} onClose={onClose}>
        <p id={stakes}>{say(props.free)}</p>
        <button type="button" class="button primary" aria-describedby={stakes} onClick={pull}>
          {t("Try another word")}
        </button>
      </Dialog>
    );
  }
  const found = view.clues.filter(({ answer }) => answer).length;
  return (
    <Dialog title={title} onClose={onClose}>
      <dl class="stakes" id={stakes}>
        <div>
          <dt class="eyebrow">{t("If it is")}</dt>
          <dd class="sentence">
            <Stars count={view.starsAtStake} />
          </dd>
          <dd class="sentence rank">{t("Rank: {rank}", { rank: say(threadRank(found)) })}</dd>
        </div>
        <div class={left === 0 ? "fatal" : undefined}>
          <dt class="eyebrow">{t("If not")}</dt>
          <dd>
            {left === 0 ? t("You lose") : tn("1 pull left", "{count} pulls left", { count: left })}
          </dd>
        </div>
      </dl>
      <div class="row fill">
        <button type="button" class="button" aria-describedby={stakes} onClick={onClose}>
          {t("Not yet")}
        </button>
        <button type="button" class="button primary" onClick={pull}>
          {t("Pull it")}
        </button>
      </div>
    </Dialog>
  );
}
