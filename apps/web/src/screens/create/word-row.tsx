import type { Message } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import {
  clueOf,
  isSuggested,
  languageOf,
  warningsOf,
  withClue,
  withWord,
} from "@wordtangle/io/internal/library";
import { type ListRow, type SavedList, withRowChanged } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/icon.tsx";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";
import { edit } from "./open-lists.ts";
import { holdsRows, pasteRows } from "./paste-rows.ts";
import { SensesDialog } from "./senses-dialog.tsx";

/** One word and its clue. The word of a grid that is kept cannot be changed or removed. */
export function WordRow(props: {
  list: SavedList;
  row: ListRow;
  number: number;
  /** Why it is in no game. */
  refusal?: Message;
  onRemove: () => void;
}): JSX.Element {
  const { list, row, number, refusal } = props;
  // An emptied clue gets its suggestion back only when the author leaves it.
  const [typing, setTyping] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const suggested = !typing && isSuggested(row);
  const warnings = list.made?.refused[row.id] ? [] : warningsOf(row, list);
  const noteId = `create-note-${row.id}`;
  const isFixed = list.keepsGrid;
  const pickSense = (clue: string): void => {
    const what = t("Another sense was chosen for word {number}.", { number });
    edit((old) => withClue(old, row.id, clue), what);
    setChoosing(false);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (isFixed || !holdsRows(text)) return;
    event.preventDefault();
    pasteRows(row.id, text);
  };
  return (
    <tr data-row={row.id}>
      <th scope="row">{number}</th>
      <td>
        <input
          dir="auto"
          lang={languageOf(list)}
          autocapitalize="off"
          autocomplete="off"
          placeholder={t("Word")}
          aria-label={t("Word {number}", { number })}
          aria-invalid={Boolean(refusal)}
          aria-describedby={refusal || warnings.length > 0 ? noteId : undefined}
          readOnly={isFixed}
          value={row.text}
          onPaste={onPaste}
          onInput={({ currentTarget: { value } }) =>
            edit(
              (old) => withWord(old, row.id, printable(value)),
              t("Word {number} was changed.", { number }),
            )
          }
        />
      </td>
      <td class={row.suggestion ? "create-has-senses" : undefined}>
        <textarea
          dir="auto"
          rows={2}
          class={suggested ? "suggested" : undefined}
          placeholder={isFixed ? t("Clue") : t("Leave empty for a suggestion")}
          aria-label={t("Clue {number}", { number })}
          aria-describedby={suggested || warnings.length > 0 ? noteId : undefined}
          value={suggested ? clueOf(row) : row.clue}
          onPaste={row.text.trim() ? undefined : onPaste}
          onInput={({ currentTarget: { value } }) => {
            setTyping(true);
            edit(
              (old) => withClue(old, row.id, printable(value)),
              t("Clue {number} was changed.", { number }),
            );
          }}
          onKeyDown={(event) =>
            event.key === "Enter" && !event.isComposing && event.preventDefault()
          }
          onBlur={() => setTyping(false)}
        />
        {row.suggestion && (
          <IconButton
            icon="swap"
            label={t("Other senses: word {number}", { number })}
            onClick={() => setChoosing(true)}
          />
        )}
        <div id={noteId}>
          {suggested && <p class="unseen">{t("Suggested")}</p>}
          {refusal && (
            <p class="create-refusal">{t("Left out. {reason}", { reason: say(refusal) })}</p>
          )}
          {warnings.map((warning) => (
            <p key={warning.code} class="create-warning">
              {say(warning)}
            </p>
          ))}
        </div>
        {hasOption(list.layout, "hidden-word") && <LinkField row={row} number={number} />}
        {choosing && (
          <SensesDialog
            list={list}
            row={row}
            onPick={pickSense}
            onClose={() => setChoosing(false)}
          />
        )}
      </td>
      <td>
        {!isFixed && (
          <IconButton
            icon="close"
            label={t("Remove word {number}", { number })}
            onClick={props.onRemove}
          />
        )}
      </td>
    </tr>
  );
}

function LinkField({ row, number }: { row: ListRow; number: number }): JSX.Element {
  return (
    <input
      dir="auto"
      class="create-tie"
      autocomplete="off"
      placeholder={t("Its tie to the hidden word (optional)")}
      aria-label={t("Tie {number} to the hidden word", { number })}
      value={row.link ?? ""}
      onInput={({ currentTarget: { value } }) =>
        edit(
          (old) => withRowChanged(old, row.id, { link: printable(value) }),
          t("The tie of word {number} was changed.", { number }),
        )
      }
    />
  );
}
