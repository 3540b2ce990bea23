/** How long the focus rests between two screens, in milliseconds. */
const HANDOVER = 250;

/**
 * Gives an element the focus after a moment, unless something else has taken it. Orca says nothing
 * of a focus that arrives just as the last one's element goes.
 */
export function focusSoon(element: { current: HTMLElement | null }): void {
  setTimeout(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, HANDOVER);
}
