import "./fields.css";
import type { JSX } from "preact";

/** A labelled line of text, in whichever direction it is written. */
export function TextField(props: {
  label: string;
  value: string;
  onChange: (value: string) => void;
  search?: boolean;
  placeholder?: string;
  maxLength?: number;
  autocapitalize?: "off";
}): JSX.Element {
  const { label, onChange, search, ...rest } = props;
  return (
    <label class="field">
      {label}
      <input
        {...rest}
        {...(search ? { type: "search" } : { type: "text" })}
        dir="auto"
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
