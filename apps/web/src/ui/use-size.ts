import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls `fit` with an element before its first paint, and whenever it or the page is resized. */
export function useSize(
  fit: (element: HTMLElement) => void,
  inputs: readonly unknown[] = [],
): RefObject<HTMLDivElement | null> {
  const sized = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = sized.current!;
    const refit = (): void => fit(element);
    refit();
    // Fitting resizes things, which an observer may not do within its own frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(element);
    observer.observe(document.body);
    visualViewport?.addEventListener("resize", refit);
    return () => {
      observer.disconnect();
      visualViewport?.removeEventListener("resize", refit);
    };
  }, inputs);
  return sized;
}
