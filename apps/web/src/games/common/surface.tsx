import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The element that a game is played in. It hears only its own keys, and counts a double tap once. */
export function Surface(props: {
  class: string;
  /** Puts the focus on the board's tab stop, where a screen reader passes keys through. */
  takeFocus?: boolean;
  /** Says whether it used the key. */
  onKey(event: KeyboardEvent): boolean;
  onKeyUp?(event: KeyboardEvent): void;
  onLeave?(): void;
  children: ComponentChildren;
}): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!props.takeFocus) return;
    const quietly = { preventScroll: true, focusVisible: false };
    surface.current!.querySelector<HTMLElement>("[tabindex='0']")?.focus(quietly);
  }, []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside
    <div
      ref={surface}
      class={`play ${props.class}`}
      tabIndex={-1}
      data-once
      onKeyDown={(event) => {
        if (!surface.current!.querySelector("dialog") && props.onKey(event)) event.preventDefault();
      }}
      onKeyUp={props.onKeyUp}
      onFocusOut={({ relatedTarget }) => relatedTarget ?? props.onLeave?.()}
    >
      {props.children}
    </div>
  );
}
