import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** How long the page rests between two steps, in milliseconds. */
const REST = 100;

/**
 * Draws a step a moment after the last has gone. Orca says nothing of a focus that arrives just as
 * the last one's element goes, and keeps the keys. Delaying only the focus would lose typed letters.
 */
export function Handover(props: {
  atOnce: boolean;
  children: ComponentChildren;
}): ComponentChildren {
  const [isDue, setDue] = useState(props.atOnce);
  useLayoutEffect(() => {
    const timer = setTimeout(setDue, REST, true);
    return () => clearTimeout(timer);
  }, []);
  return isDue && props.children;
}
