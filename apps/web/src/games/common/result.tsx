import "./result.css";
import { type JumbleView, narrate, type TangleView } from "@wordtangle/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Stars } from "../../ui/icon.tsx";
import type { GameProps } from "./open-game.ts";

const HEADLINES = ["Not this time", "You got there!", "Nicely done!", "Flawless!"];
const CONFETTI = 40;

/** How a game ended. */
export interface ResultProps extends GameProps {
  readonly view: TangleView | JumbleView;
  /** The game has just ended, and was not opened that way. */
  readonly fresh: boolean;
}

/** The closing panel: the rating, the result to share and where to go next. */
export function Result({ view, fresh, coach, summary, after }: ResultProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current!.focus();
  }, []);
  const won = view.status === "won";
  return (
    <section class="result" data-status={view.status} aria-label="Result">
      {won && fresh && <Confetti />}
      {won && !coach && <Stars count={view.stars} />}
      <h2 ref={heading} tabIndex={-1} aria-describedby="outcome">
        {coach && won ? "That’s it!" : HEADLINES[view.stars]}
      </h2>
      <p id="outcome">{coach && won ? coach(view) : narrate(view)}</p>
      {summary}
      <div class="row fill">{after}</div>
    </section>
  );
}

function Confetti(): JSX.Element {
  const [pieces] = useState(() =>
    Array.from({ length: CONFETTI }, (_, piece) => (
      <i key={piece} style={{ "--x": Math.random(), "--y": Math.random() }} />
    )),
  );
  return <div class="confetti">{pieces}</div>;
}
