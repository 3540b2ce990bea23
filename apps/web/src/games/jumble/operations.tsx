import type { Operation } from "@wordtangle/core";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { operationWords } from "./wording.ts";

const PICTURES: Record<Operation, string> = {
  swap: "m7 4-4 4 4 4M3 8h14m0 4 4 4-4 4m4-4H7",
  move: "M4 15c1-11 14-11 15 0m-4-3 4 4 3-5M3 20h2m6 0h2m5 0h2",
  bump: "M14 7H8a5.5 5.5 0 0 0 0 11h8a5.5 5.5 0 0 0 3-10M11 3l4 4-4 4",
  sort: "M4 6h4m-4 6h7m-7 6h10m5-13v14m-3-3 3 3 3-3",
};

/** Chooses the operation, for those who have no keys to hold. */
export function OperationPicker(props: {
  operations: readonly Operation[];
  value: Operation;
  onChange: (operation: Operation) => void;
}): JSX.Element {
  const id = useId();
  const words = operationWords();
  const keys = [t("click"), t("Shift"), t("Ctrl or ⌘")];
  return (
    <>
      {/* Outside a toolbar, Orca keeps the arrow keys for reading. */}
      <div class="operations" role="toolbar" aria-label={t("Operation")}>
        {props.operations.map((operation, code) => (
          <label key={operation} class={operation === props.value ? "chosen" : undefined}>
            <input
              type="radio"
              name={id}
              aria-label={words[operation].name}
              aria-describedby={id + operation}
              checked={operation === props.value}
              onChange={() => props.onChange(operation)}
            />
            <Icon path={PICTURES[operation]} />
            <b>{words[operation].name}</b>
            <kbd>{keys[code]}</kbd>
          </label>
        ))}
      </div>
      {/* One each: a screen reader reads the description before a shared one could change. */}
      {props.operations.map((operation) => (
        <p
          key={operation}
          id={id + operation}
          class="muted center explanation"
          hidden={operation !== props.value}
        >
          {words[operation].explanation}
        </p>
      ))}
    </>
  );
}
