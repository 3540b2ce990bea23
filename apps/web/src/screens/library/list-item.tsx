import type { HandedOut, ListSummary } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { library } from "../../platform/library.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { Icon } from "../../ui/icon.tsx";
import { say } from "../../ui/say.ts";
import { TextField } from "../../ui/text-field.tsx";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { PractiseButton } from "../practice/practise-button.tsx";
import { ResultsLink } from "../results/results-link.tsx";
import { COPY_ICON } from "../share/icons.ts";
import { nameOf } from "./list-name.ts";

const MORE_ICON = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0";

/** What was done, and how to take it back. */
export interface Undo {
  readonly what: string;
  run(): Promise<unknown>;
}

/** Does something to the library. With `undo`, the author is offered it back. */
export type Act = (work: () => Promise<unknown>, undo?: Undo) => void;

/** One list in the library: a link to it, its results, and what can be done with it. */
export function ListItem(props: {
  list: ListSummary;
  sets: readonly HandedOut[];
  act: Act;
}): JSX.Element {
  const { list, sets, act } = props;
  const { id, title, words, changedAt, copy, fault } = list;
  const [open, setOpen] = useState(false);
  const name = nameOf(list);
  const date = new Date(changedAt).toLocaleDateString(interfaceLanguage(), { dateStyle: "medium" });
  return (
    <li>
      <a class="library-list" href={`#/create/list/${id}`}>
        <b dir="auto">{name}</b>
        {title.trim() && (
          <span class="muted library-words" dir="auto">
            {words.slice(0, 12).join(", ")}
          </span>
        )}
        <span class="muted">
          {fault
            ? say(fault)
            : tn("1 word · {date}", "{count} words · {date}", { count: words.length, date })}
        </span>
        {copy && (
          <span class="library-copy">
            {copy === "backup" ? t("From a backup") : t("Kept from another tab")}
          </span>
        )}
      </a>
      <button
        type="button"
        class="icon-button"
        aria-label={t("More for {name}", { name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon path={MORE_ICON} />
      </button>
      <div class="library-tools">
        {!fault && words.length > 0 && (
          <PractiseButton
            part={{ id, week: null }}
            class="tool"
            label={t("Practise {name}", { name })}
          />
        )}
        <ResultsLink sets={sets} />
      </div>
      {open && <ListDialog list={list} act={act} onClose={() => setOpen(false)} />}
    </li>
  );
}

function ListDialog(props: { list: ListSummary; act: Act; onClose: () => void }): JSX.Element {
  const { list, onClose } = props;
  const { id } = list;
  const [title, setTitle] = useState(list.title);
  const name = nameOf(list);
  const act: Act = (...given) => {
    onClose();
    props.act(...given);
  };
  const rename = (event: Event): void => {
    event.preventDefault();
    if (title.trim() === list.title) onClose();
    else
      act(() => library.rename(id, title.trim()), {
        what: t("“{name}” was renamed.", { name }),
        run: () => library.rename(id, list.title),
      });
  };
  const duplicate = (): void =>
    act(() =>
      library.duplicate(id, list.title.trim() && t("{title} (copy)", { title: list.title.trim() })),
    );
  const remove = (): void =>
    act(() => library.delete(id), {
      what: t("“{name}” was deleted.", { name }),
      run: () => library.bringBack(id),
    });
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="row fill">
        {!list.fault && (
          <button type="button" class="button" onClick={duplicate}>
            <Icon path={COPY_ICON} />
            {t("Duplicate")}
          </button>
        )}
        <button type="button" class="button" onClick={remove}>
          <Icon path="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
          {t("Delete")}
        </button>
      </div>
      {list.fault ? (
        <button type="button" class="button" onClick={onClose}>
          {t("Close")}
        </button>
      ) : (
        <form class="stack" onSubmit={rename}>
          <TextField label={t("Title")} value={title} onChange={setTitle} />
          <DialogFooter action={t("Rename")} onCancel={onClose} />
        </form>
      )}
    </Dialog>
  );
}
