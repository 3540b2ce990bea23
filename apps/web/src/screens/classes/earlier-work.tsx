import { assignEarlier, type ClassBook } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { library, libraryChanged } from "../../platform/library.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { describeAssignment } from "../results/describe.ts";

/** Brings a set that was handed out without this class into its markbook, with its results. */
export function EarlierWork(props: { book: ClassBook; onClose: () => void }): JSX.Element {
  const { saved, others } = props.book;
  const task = useTask();
  const choice = useRef<HTMLSelectElement>(null);
  const described = useMemo(() => others.map(describeAssignment), [others]);
  const add = async (): Promise<void> => {
    const work = others[choice.current!.selectedIndex]!;
    await assignEarlier(library, saved, work).finally(libraryChanged);
    props.onClose();
  };
  return (
    <Dialog title={t("Add earlier work")} onClose={props.onClose}>
      <label class="field">
        {t("Set|of games")}
        <select ref={choice}>
          {others.map(({ id }, at) => (
            <option key={id}>{described[at]}</option>
          ))}
        </select>
        <span class="muted">{t("Its results are matched to this class’s pupils by name.")}</span>
      </label>
      <DialogFooter
        task={task}
        onCancel={props.onClose}
        action={t("Add to the markbook")}
        onAction={() => task.run(add)}
      />
    </Dialog>
  );
}
