import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../ui/words.ts";

const HURRY_SECONDS = 5;

/** Counts down from when it is drawn. A press pauses it, or starts it afresh once it has run out. */
export function Countdown({ seconds }: { seconds: number }): JSX.Element {
  const [left, setLeft] = useState(seconds);
  const [isPaused, setPaused] = useState(false);
  useEffect(() => {
    if (isPaused || left === 0) return;
    const timer = setTimeout(() => setLeft(left - 1), 1000);
    return () => clearTimeout(timer);
  }, [left, isPaused]);
  const state = isPaused ? "paused" : left === 0 ? "up" : left <= HURRY_SECONDS ? "hurry" : "";
  const action = isPaused ? t("Go on with the countdown") : t("Pause the countdown");
  return (
    <button
      type="button"
      class={`countdown ${state}`}
      style={{ "--left": `${(100 * left) / seconds}%` }}
      title={left > 0 ? action : t("Start the countdown again")}
      onClick={() => (left > 0 ? setPaused(!isPaused) : setLeft(seconds))}
    >
      {left > 0 && <span>{left}</span>}
      <span aria-live="assertive">{left === 0 && t("Time’s up!")}</span>
    </button>
  );
}
