/** A press this soon after the last, in milliseconds, may be the second half of a double tap. */
export const DOUBLE_TAP = 500;
/** The wait for a control that has not changed. It is shorter, since two taps there may be meant. */
const REPEAT = 350;
/** The two halves of a double tap land within this many pixels of each other. */
const DRIFT = 32;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest("a,button,label,summary,td,dialog") : null;

let repeated = false;

/** Whether the latest press is the second half of a double tap, on a control that counts it once. */
export const isSecondTap = (): boolean => repeated;

/**
 * Stops a double tap, or a held Enter, from working whatever its first half put under the finger:
 * a dialog's button, the next screen, the row that moved up, a button that changed its words.
 * Inside `data-once`, where a tap may cost something, it also clicks the same control only once.
 * The second press itself is let through there, since it may begin a drag.
 */
export function ignoreSlips(): void {
  let first = { x: 0, y: 0, control: controlOf(null), words: "" };
  let liftedAt = -DOUBLE_TAP;
  let counted = { at: liftedAt, control: first.control };
  let slipped = false;
  let entered: EventTarget | null = null;
  const wordsOf = (control: Element | null): string =>
    control?.matches(".button") ? control.textContent : "";
  const hasChanged = (control: Element | null): boolean =>
    control === first.control
      ? wordsOf(control) !== first.words
      : controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  const watch = (event: MouseEvent): void => {
    const { type, clientX: x, clientY: y, timeStamp } = event;
    const soon = timeStamp - liftedAt < DOUBLE_TAP;
    const control = controlOf(event.target);
    if (type === "pointerdown") {
      repeated = timeStamp - counted.at < REPEAT && !!control && control === counted.control;
      slipped = soon && Math.hypot(x - first.x, y - first.y) < DRIFT && hasChanged(control);
      if (!slipped) first = { x, y, control, words: wordsOf(control) };
      else swallow(event);
    } else if (type === "pointerup") {
      liftedAt = timeStamp;
      // A drag ends on another control than it began on.
      const under = controlOf(document.elementFromPoint(x, y)) ?? control;
      // A tap that did not count starts no new wait, or steady tapping would never count.
      if (repeated && under === counted.control) return;
      counted = { at: timeStamp, control: under?.closest("[data-once]") ? under : null };
    } else {
      // A touch clicks whatever is there when it lifts. A keyboard clicks with no press at all.
      const replaced = control !== first.control && hasChanged(control);
      if (soon && event.detail > 0 && (slipped || replaced || repeated)) swallow(event);
    }
  };
  for (const type of ["pointerdown", "pointerup", "click"] as const) {
    addEventListener(type, watch, true);
  }
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter") return;
      if (!event.repeat) entered = event.target;
      else if (event.target !== entered || controlOf(entered)?.matches(".button")) swallow(event);
    },
    true,
  );
}
