import "../../ui/fields.css";
import type { Filed } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { sayError } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { fileResults } from "./inbox.ts";

/** A box that takes any text with result codes in it. */
export function PasteResults(props: {
  listId?: string;
  onFiled: (filed: Filed) => void;
}): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState("");
  const busy = useRef(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const field = box.current!;
    if (busy.current || !field.value.trim()) return field.focus();
    busy.current = true;
    try {
      const filed = await fileResults(field.value, props.listId);
      // A report names lines of the text, so that stays while it has a fault.
      if (filed.problems.length === 0) field.value = "";
      setFailure("");
      props.onFiled(filed);
    } catch (error) {
      setFailure(sayError(error));
    }
    busy.current = false;
  };
  return (
    <form class="paste-results" onSubmit={submit}>
      <label class="field">
        {t("Paste the pupils’ codes")}
        <textarea
          ref={box}
          dir="auto"
          rows={2}
          spellcheck={false}
          placeholder={t("Whole mails and messages will do")}
        />
      </label>
      <button type="submit" class="button primary">
        {t("Add results")}
      </button>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
    </form>
  );
}
