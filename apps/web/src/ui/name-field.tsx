import "./fields.css";
import { SET_LIMITS } from "@wordtangle/core";
import type { JSX, RefObject } from "preact";

/** A field for a learner's name, which does not offer the last pupil's. */
export function NameField(props: {
  field: RefObject<HTMLInputElement | null>;
  label: string;
}): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        ref={props.field}
        dir="auto"
        maxLength={SET_LIMITS.nameCharacters}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        enterKeyHint="go"
      />
    </label>
  );
}
