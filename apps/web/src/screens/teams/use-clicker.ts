import { useLayoutEffect } from "preact/hooks";
import { useWindowEvents } from "../../ui/use-window-events.ts";

/** What presenters' clickers send from their forward, back and blank-screen buttons. */
const KEYS: Readonly<Record<string, "press" | "move" | "undo">> = {
  PageDown: "press",
  ArrowRight: "press",
  ArrowDown: "press",
  PageUp: "move",
  ArrowLeft: "move",
  ArrowUp: "move",
  ".": "undo",
  b: "undo",
  B: "undo",
};

const CONTROLS = ".teams-stage :is(button, [type=radio])";

const find = (selector: string): HTMLElement | null =>
  document.querySelector(`.teams-stage ${selector}`);
const lightMainButton = (): void => find("[data-main]")?.focus({ preventScroll: true });

/**
 * Works every control with two keys. Forward presses the one that has the focus, and back moves the
 * focus to the one before. After any press, and when `inputs` change, the main button has it again.
 */
export function useClicker(inputs: readonly unknown[]): void {
  useLayoutEffect(lightMainButton, inputs);
  useWindowEvents(["click"], ({ target }: MouseEvent) => {
    if ((target as Element).closest?.(CONTROLS)) lightMainButton();
  });
  useWindowEvents(["keydown"], (event: KeyboardEvent) => {
    const focused = document.activeElement as HTMLElement;
    const isOnControl = focused.matches(CONTROLS);
    const action = event.key === " " && !isOnControl ? "press" : KEYS[event.key];
    const isTyping = focused.matches("[type=text]") && !event.key.startsWith("Page");
    if (!action || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A held key would score one word after another.
    if (event.repeat) return;
    const lit = isOnControl ? focused : find("[data-main]");
    if (action === "press") return lit?.click();
    if (action === "undo") return find("[data-undo]")?.click();
    const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
    controls.at(Math.max(0, controls.indexOf(lit!)) - 1)?.focus();
  });
}
