import type { JSX } from "preact";

/** A checkbox, with a sentence about what it does. */
export function Tick(props: {
  label: string;
  about?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="create-tick">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>
        {props.label} {props.about && <span class="muted">{props.about}</span>}
      </span>
    </label>
  );
}
