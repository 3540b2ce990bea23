import { printable } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/icon.tsx";
import { clueOf, isSuggested, type Row, withClue, withWord } from "./draft.ts";
import { edit } from "./draft-store.ts";

/** One word and its clue. Without `onRemove`, the word is fixed in a grid and cannot be changed. */
export function WordRow(props: {
  row: Row;
  number: number;
  refusal: string | undefined;
  onRemove: (() => void) | null;
}): JSX.Element {
  const { row, number, refusal, onRemove } = props;
  // An emptied clue gets its suggestion back only when the author leaves it.
  const [typing, setTyping] = useState(false);
  const suggested = !typing && isSuggested(row);
  const noteId = `create-note-${row.id}`;
  return (
    <tr data-row={row.id}>
      <th scope="row">{number}</th>
      <td>
        <input
          dir="auto"
          autocapitalize="off"
          autocomplete="off"
          placeholder="Word"
          aria-label={`Word ${number}`}
          aria-invalid={Boolean(refusal)}
          aria-describedby={refusal && noteId}
          readOnly={!onRemove}
          value={row.text}
          onInput={({ currentTarget }) =>
            edit((draft) => withWord(draft, row.id, printable(currentTarget.value)))
          }
        />
      </td>
      <td>
        <textarea
          dir="auto"
          rows={2}
          placeholder={onRemove ? "Leave empty for a suggestion" : "Clue"}
          aria-label={`Clue ${number}`}
          aria-describedby={suggested ? noteId : undefined}
          value={suggested ? clueOf(row) : row.clue}
          onInput={({ currentTarget }) => {
            setTyping(true);
            edit((draft) => withClue(draft, row.id, printable(currentTarget.value)));
          }}
          onKeyDown={(event) =>
            event.key === "Enter" && !event.isComposing && event.preventDefault()
          }
          onBlur={() => setTyping(false)}
        />
        {(refusal || suggested) && (
          <p id={noteId} class={refusal ? "create-refusal" : "create-suggested"}>
            {refusal ? `Left out. ${refusal}` : "Suggested"}
          </p>
        )}
      </td>
      <td>
        {onRemove && <IconButton icon="close" label={`Remove word ${number}`} onClick={onRemove} />}
      </td>
    </tr>
  );
}
