import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/**
 * For a part of a board that must not hold up the paint of a move. It is redrawn only when one of
 * its `inputs` has changed, and then a frame late.
 */
export function AfterPaint(props: {
  inputs: readonly unknown[];
  children: ComponentChildren;
}): ComponentChildren {
  const [shown, show] = useState(props.children);
  useEffect(() => show(props.children), props.inputs);
  return shown;
}
