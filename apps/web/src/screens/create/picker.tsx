import { LANGUAGE_NAMES } from "virtual:language-names";
import type { JSX } from "preact";

/** A language's own name for itself is to be spoken in that language. */
const languageOf = (words: string): string | undefined =>
  Object.keys(LANGUAGE_NAMES).find((tag) => LANGUAGE_NAMES[tag] === words);

/** A labelled drop-down list of values, each with its words. */
export function Picker<Value>(props: {
  label: string;
  options: readonly (readonly [value: Value, words: string])[];
  value: Value;
  onChange: (value: Value) => void;
}): JSX.Element {
  const { label, options, value, onChange } = props;
  const chosen = options.find(([each]) => each === value) ?? options[0]!;
  return (
    <label class="field create-picker">
      {label}
      <select
        value={String(chosen[0] ?? "")}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]![0])}
      >
        {options.map(([each, words]) => (
          <option key={String(each)} value={String(each ?? "")} lang={languageOf(words)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
