/** How long a tap or a key took to show, in milliseconds. */
export interface Timing {
  /** From the press until any move is saved and the page is changed. */
  readonly update: number;
  /** Style, layout and paint of the frame that shows it. */
  readonly paint: number;
  /** Both, and the idle wait between them for the display's next refresh. */
  readonly elapsed: number;
}

export type Timed = typeof window & { timing: Promise<Timing> };

/**
 * In the page: times the next touch, until the page matches `shown` and has been painted. With
 * `null` it times the next key, until its letter is in the field and has been painted.
 */
export function watchPress(shown: string | null): void {
  (window as Timed).timing = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`A press never showed ${shown ?? "its letter"}.`)), 10_000);
    let start = 0;
    addEventListener(shown ? "pointerdown" : "keydown", (event) => (start = event.timeStamp), {
      capture: true,
      once: true,
    });
    const timePaint = (changed: number): void =>
      void requestAnimationFrame(() => {
        const begun = performance.now();
        // A message posted during a frame is delivered once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const end = performance.now();
          resolve({ update: changed - start, paint: end - begun, elapsed: end - start });
        };
        port2.postMessage(null);
      });
    // The window hears an input last, after the app has dealt with it.
    if (!shown)
      return addEventListener("input", () => timePaint(performance.now()), { once: true });

    if (document.querySelector(shown)) reject(new Error(`${shown} showed before its tap.`));
    const observer = new MutationObserver(() => {
      const changed = performance.now();
      if (!document.querySelector(shown)) return;
      observer.disconnect();
      timePaint(changed);
    });
    observer.observe(document.querySelector("[role=grid]")!.closest(".play, body")!, {
      subtree: true,
      childList: true,
      attributeFilter: ["aria-selected", "class"],
    });
  });
}
