import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears some of the window's events for as long as the component is drawn. */
export function useWindowEvents<Heard extends Event>(
  types: readonly string[],
  handle: (event: Heard) => void,
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: Event): void => latest.current(event as Heard);
    for (const type of types) addEventListener(type, listen);
    return () => {
      for (const type of types) removeEventListener(type, listen);
    };
  }, []);
}
