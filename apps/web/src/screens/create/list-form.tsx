import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import type { ListForm } from "./draft.ts";

const FIRST_ROWS = { automatic: undefined, header: true, entry: false } as const;

type FirstRow = keyof typeof FIRST_ROWS;

/** Lets the author overrule the reader's guesses at the separator and the header. */
export function ListFormFields(props: {
  form?: ListForm;
  onChange: (form: ListForm) => void;
}): JSX.Element {
  const { form = {}, onChange } = props;
  const [typed, setTyped] = useState("");
  useLayoutEffect(() => setTyped(form.separator ?? ""), [form.separator]);
  const firstRows = Object.keys(FIRST_ROWS) as FirstRow[];
  return (
    <details class="create-more">
      <summary>Read the list another way</summary>
      <div class="stack">
        <label class="field">
          <span>
            Separator <span class="muted">(a sign, or “tab” or “space”)</span>
          </span>
          <input
            type="text"
            placeholder="Automatic"
            spellcheck={false}
            autocapitalize="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onChange={({ currentTarget }) =>
              onChange({ ...form, separator: currentTarget.value || undefined })
            }
          />
        </label>
        <Choice
          label="First row"
          options={firstRows}
          names={{ entry: "A word" }}
          value={firstRows.find((row) => FIRST_ROWS[row] === form.header)!}
          onChange={(row) => onChange({ ...form, header: FIRST_ROWS[row] })}
        />
      </div>
    </details>
  );
}
