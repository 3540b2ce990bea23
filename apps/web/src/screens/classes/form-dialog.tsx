import "./form-dialog.css";
import type { SavedClass } from "@wordtangle/io/internal/library";
import { readFormLink } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { deviceNotes } from "../../platform/notes.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { LINK_ICON } from "../share/copied-links.tsx";

const LAST_FORM = "wordtangle-last-form";

/** The form that the teacher last pasted here, or else one that a restored class has. */
export function rememberedForm(classes: readonly SavedClass[]): string | undefined {
  return deviceNotes.read(LAST_FORM) ?? classes.find((each) => each.handingIn.form)?.handingIn.form;
}

/** Shows how to get a form's pre-filled link, and takes it. */
export function FormDialog(props: {
  onForm: (link: string) => void;
  onClose: () => void;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => {
      const { link } = readFormLink(field.current!.value);
      deviceNotes.write(LAST_FORM, link);
      props.onForm(link);
    });
  };
  // These two answers are looked for in the link, so they are the same in every language.
  const [name, code] = ["NAME", "CODE"];
  return (
    <Dialog title={t("Hand in by a form")} onClose={props.onClose}>
      <ol class="form-steps">
        <li>
          <Questions />
          {t(
            "Make a Google or Microsoft form with two short questions. One form does for every set.",
          )}
        </li>
        <li>
          <Questions name={name} code={code} />
          {t(
            "In its menu, choose the pre-filled link. Answer {name} and {code}, and copy the link.",
            { name, code },
          )}
        </li>
        <li>
          <div class="form-picture" aria-hidden="true">
            <b>8/10</b>
            <span class="sends">
              <Icon path={LINK_ICON} />
            </span>
          </div>
          {t("Pupils get a button that fills it in. Drop the form’s spreadsheet on your results.")}
        </li>
      </ol>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {t("The pre-filled link")}
          <input ref={field} dir="ltr" inputMode="url" autocomplete="off" placeholder="https://" />
        </label>
        <DialogFooter task={task} onCancel={props.onClose} action={t("Use this form")} />
      </form>
    </Dialog>
  );
}

function Questions({ name, code }: { name?: string; code?: string }): JSX.Element {
  return (
    <div class="form-picture" aria-hidden="true">
      {t("Name|a form's question")}
      <span>{name}</span>
      {t("Code|a form's question")}
      <span>{code}</span>
    </div>
  );
}
