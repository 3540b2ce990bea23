import type { Operation } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import type { Modifiers } from "./rack.tsx";

/** Each operation in a sentence. */
export const EXPLANATIONS: Record<Operation, string> = {
  swap: "The two letters trade places.",
  move: "The first letter jumps to the second’s place, and the others close the gap.",
  bump: "The whole word slides, wrapping round, until the first letter is in the second’s place.",
  sort: "The stretch is sorted: A to Z when picked left to right, Z to A the other way.",
};

const PICTURES: Record<Operation, string> = {
  swap: "m7 4-4 4 4 4M3 8h14m0 4 4 4-4 4m4-4H7",
  move: "M4 15c1-11 14-11 15 0m-4-3 4 4 3-5M3 20h2m6 0h2m5 0h2",
  bump: "M14 7H8a5.5 5.5 0 0 0 0 11h8a5.5 5.5 0 0 0 3-10M11 3l4 4-4 4",
  sort: "M4 6h4m-4 6h7m-7 6h10m5-13v14m-3-3 3 3 3-3",
};
const KEYS = ["click", "Shift", "Ctrl or ⌘"];

/** The operation that held keys ask for: Shift the second, and Ctrl or Cmd the third. */
export function operationHeld(
  operations: readonly Operation[],
  { shiftKey, ctrlKey, metaKey }: Modifiers,
): Operation | undefined {
  if (ctrlKey || metaKey) return operations[2];
  return shiftKey ? operations[1] : undefined;
}

/** The operation whose key is down now, so that the picker and the preview can follow it. */
export function useHeldOperation(operations: readonly Operation[]): Operation | undefined {
  const [held, setHeld] = useState<Operation>();
  useWindowEvents(["keydown", "keyup", "blur"], (event: KeyboardEvent) => {
    // Shift+Tab only moves the focus.
    setHeld(event.key === "Tab" ? undefined : operationHeld(operations, event));
  });
  return held;
}

/** Chooses the operation, for those who have no keys to hold. */
export function OperationPicker(props: {
  operations: readonly Operation[];
  value: Operation;
  onChange: (operation: Operation) => void;
}): JSX.Element {
  return (
    <fieldset class="operations" aria-label="Operation">
      {props.operations.map((operation, code) => (
        <label key={operation}>
          <input
            type="radio"
            name="operation"
            aria-label={operation}
            aria-describedby="explanation"
            checked={operation === props.value}
            onChange={() => props.onChange(operation)}
          />
          <Icon path={PICTURES[operation]} />
          <b>{operation}</b>
          <kbd>{KEYS[code]}</kbd>
        </label>
      ))}
    </fieldset>
  );
}
