import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon.tsx";
import "./fields.css";

/** The stroke of a folder. */
export const FOLDER_ICON = "M3 5h6l2 3h10v11H3z";

/** A row of radio buttons, drawn as one control. */
export function Choice<Value extends string>(props: {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  /** The words for an option, where they are not the option itself with a capital. */
  names?: Partial<Record<Value, string>>;
  /** A sentence about the option that is chosen. */
  hint?: string;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div>
        {props.options.map((option) => (
          <label key={option} class={option === props.value ? "chosen" : undefined}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.names?.[option] ?? option[0]!.toUpperCase() + option.slice(1)}
          </label>
        ))}
      </div>
      {props.hint && (
        <p class="muted" aria-live="polite">
          {props.hint}
        </p>
      )}
    </fieldset>
  );
}

/** A whole number in a range, which the browser checks when its form is submitted. */
export function NumberField(props: {
  label: string;
  min: number;
  max: number;
  value: string;
  onChange: (value: string) => void;
  /** What leaving it empty means. Without this, a number is required. */
  placeholder?: string;
}): JSX.Element {
  const { label, onChange, ...rest } = props;
  return (
    <label class="field">
      {label}
      <input
        {...rest}
        type="number"
        inputMode="numeric"
        required={!rest.placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A button that opens the file picker. The same file can be picked twice running. */
export function FileButton(props: {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}): JSX.Element {
  return (
    <label class="button file-button">
      <Icon path={FOLDER_ICON} />
      {props.label}
      <input
        type="file"
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files!];
          currentTarget.value = "";
          if (files.length > 0) props.onFiles(files);
        }}
      />
    </label>
  );
}

/** A file's bytes, or just enough of them for a parser to see that it is past its limit. */
export function readUpTo(file: File, limit: number): Promise<ArrayBuffer> {
  return file.slice(0, limit + 1).arrayBuffer();
}
