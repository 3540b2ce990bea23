/** A press becomes a drag after this many pixels. */
export const SLACK = 8;
/** The click that follows a press comes within this many milliseconds. */
export const CLICK_DELAY = 100;

/**
 * Handlers that keep the browser's own gestures off a rack. Chromium takes a quick drag for a fling,
 * though nothing scrolls, and spends the next tap on stopping it.
 */
export const withoutGestures = (press: { readonly dragging: boolean }) => ({
  onTouchMove: (event: Event) => press.dragging && event.preventDefault(),
  onContextMenu: (event: Event) => event.preventDefault(),
});
