import "./classes.css";
import "../../ui/link-button.css";
import { LIMITS } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { CLASS_LIMITS, type SavedClass } from "@wordtangle/io/internal/library";
import { registerText, saveClass } from "@wordtangle/io/internal/results";
import { type ReadRegister, readRegister } from "@wordtangle/io/results";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { library, libraryChanged, notKeeping } from "../../platform/library.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { FileButton, readUpTo } from "../../ui/fields.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { Names } from "./names.tsx";

function readSoFar(text: string): ReadRegister | null {
  try {
    return readRegister(text);
  } catch {
    // Saving says what is wrong.
    return null;
  }
}

/** Takes a class's name and register: for a new class, or in place of what was `saved`. */
export function RegisterDialog(props: {
  saved?: SavedClass;
  onSaved: (id: string) => void;
  onClose: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  const [before] = useState(props.saved);
  const [name, setName] = useState(before?.name ?? "");
  const [text, setText] = useState(before?.pupils.join("\n") ?? "");
  const register = useMemo(() => readSoFar(text), [text]);
  const task = useTask();
  const save = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      const saving = saveClass(library, name.trim(), readRegister(text), before);
      // If storage is full, the class stays in memory, and the screen behind warns of that.
      const id = await saving.catch((error) => (notKeeping.get() ? null : Promise.reject(error)));
      libraryChanged();
      if (id) props.onSaved(id);
      else props.onClose();
    });
  };
  const open = ([file]: File[]): void =>
    task.run(async () => {
      const bytes = new Uint8Array(await readUpTo(file!, LIMITS.listBytes));
      setText(await registerText(bytes, printable(file!.name)));
    });
  return (
    <Dialog title={before ? t("Edit the class") : t("New class")} onClose={props.onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {t("Name of the class")}
          <input
            dir="auto"
            required
            pattern=".*\S.*"
            maxLength={CLASS_LIMITS.nameCharacters}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <label class="field">
          {t("Pupils")}
          <textarea
            dir="auto"
            rows={6}
            spellcheck={false}
            placeholder={t("A name a line, or paste a sheet’s columns")}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        {text ? null : <FileButton label={t("Open a file")} onFiles={open} />}
        {register && (
          <p class="muted">
            <b>{tn("1 pupil", "{count} pupils", { count: register.pupils.length })}</b>{" "}
            <Names names={register.pupils} most={3} />
          </p>
        )}
        {register?.repeated[0] && (
          <p class="problem">
            {t("{name} is there twice. If these are two pupils, add an initial to one.", {
              name: register.repeated[0],
            })}
          </p>
        )}
        <DialogFooter task={task} onCancel={props.onClose} action={t("Save the class")} />
      </form>
      {props.children}
    </Dialog>
  );
}
