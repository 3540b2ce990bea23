import type { SavedClass, SettledName } from "@wordtangle/io/internal/library";
import { eraseClass } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { library, libraryChanged } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { rich, t } from "../../ui/words.ts";
import { RegisterDialog } from "./register-dialog.tsx";

/** A class's register, the names that were settled, and the way to erase it. */
export function EditClass(props: { saved: SavedClass; onClose: () => void }): JSX.Element {
  const { saved, onClose } = props;
  const [erasing, setErasing] = useState(false);
  if (erasing) return <EraseDialog {...props} />;
  return (
    <RegisterDialog saved={saved} onSaved={onClose} onClose={onClose}>
      {saved.settled.length > 0 && <SettledNames saved={saved} />}
      <button type="button" class="link-button" onClick={() => setErasing(true)}>
        {t("Erase this class")}
      </button>
    </RegisterDialog>
  );
}

function SettledNames({ saved }: { saved: SavedClass }): JSX.Element {
  const task = useTask();
  const forget = (settled: SettledName): void =>
    task.run(() =>
      library.classes.forget(saved.id, { is: "settled", ...settled }).finally(libraryChanged),
    );
  return (
    <details class="settled-names">
      <summary>{t("Names that you settled")}</summary>
      <ul>
        {saved.settled.map((each) => {
          const name = <bdi>{each.name}</bdi>;
          return (
            <li key={each.attempt ?? each.name}>
              <span>
                {each.pupil
                  ? rich("“{name}” is {pupil}", { name, pupil: <bdi>{each.pupil}</bdi> })
                  : rich("“{name}” is not in this class", { name })}
              </span>
              <button type="button" class="link-button" onClick={() => forget(each)}>
                {t("Ask again")}
              </button>
            </li>
          );
        })}
      </ul>
      {task.problem}
    </details>
  );
}

function EraseDialog({ saved, onClose }: { saved: SavedClass; onClose: () => void }): JSX.Element {
  const task = useTask();
  const erase = async (): Promise<void> => {
    await eraseClass(library, saved.id);
    navigate("#/classes", { replace: true });
    libraryChanged();
  };
  return (
    <Dialog title={t("Erase {name}?", { name: saved.name })} onClose={onClose}>
      <p>
        {t(
          "Its register and the results in its markbook will be gone for good. Your lists, saved backups and other results stay, including those of Practice and of names that you have not settled.",
        )}
      </p>
      <DialogFooter
        destructive
        task={task}
        cancel={t("Keep the class")}
        onCancel={onClose}
        action={t("Erase for good")}
        onAction={() => task.run(erase)}
      />
    </Dialog>
  );
}
