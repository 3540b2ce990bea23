import "./result.css";
import type { GameView } from "@wordtangle/core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusSoon } from "../../ui/focus-soon.ts";
import { Stars } from "../../ui/stars.tsx";
import { t } from "../../ui/words.ts";
import { Confetti } from "./confetti.tsx";
import type { BoardProps } from "./open-game.ts";

/** What the ending of any game is given. */
export interface EndingProps<View extends GameView> extends BoardProps {
  readonly view: View;
  /** The game has just ended, and was not opened that way. */
  readonly fresh: boolean;
}

/** A finished game: its rating, where to go next, and beside them the game's own look back. */
export function Ending(
  props: EndingProps<GameView> & { outcome: string; children?: ComponentChildren },
): JSX.Element {
  const { view, fresh, coach } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    props.onEnding?.();
    if (fresh || props.takeFocus) focusSoon(heading);
  }, []);
  const won = view.status === "won";
  const unplayed = props.game.playthrough.getMoves().length === 0;
  const lessonEnd = won ? t("That’s it!") : t("Here is the solution");
  const byStars = [t("Not this time"), t("You got there!"), t("Nicely done!"), t("Flawless!")];
  const headline = props.headline ?? (unplayed ? t("Nothing to solve") : byStars[view.stars]);
  const outcome = coach?.() ?? props.outcome;
  const rated = won && !coach && !unplayed;
  const spoken = rated ? `${outcome} ${t("{stars} of 3 stars", { stars: view.stars })}` : outcome;
  return (
    <div class="play ending">
      <section class="result" data-status={view.status} aria-label={t("Result")}>
        {view.stars > 0 && fresh && <Confetti />}
        {rated && <Stars count={view.stars} />}
        <h2 ref={heading} tabIndex={-1} aria-description={spoken}>
          {coach ? lessonEnd : headline}
        </h2>
        <p class="outcome">{outcome}</p>
        {props.summary}
        <div class="row fill">{props.after}</div>
      </section>
      {props.children}
    </div>
  );
}
