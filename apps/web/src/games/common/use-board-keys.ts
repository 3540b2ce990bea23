import { useWindowEvents } from "../../ui/use-window-events.ts";

/** On a page that is the board's, makes its keys work wherever a click has left the focus. */
export function useBoardKeys(): void {
  useWindowEvents(["keydown"], (event: KeyboardEvent) => {
    const board = document.querySelector(".play");
    if (!board || document.activeElement?.closest(".play,dialog,input,textarea,select")) return;
    if (!board.dispatchEvent(new KeyboardEvent("keydown", copyOf(event)))) event.preventDefault();
  });
}

function copyOf(event: KeyboardEvent): KeyboardEventInit {
  const { key, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const modifierAltGraph = event.getModifierState("AltGraph");
  return { key, repeat, shiftKey, ctrlKey, altKey, metaKey, modifierAltGraph, cancelable: true };
}
