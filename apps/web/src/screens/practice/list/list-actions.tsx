import { suitsReverse } from "@wordtangle/io/internal/practice";
import type { KeptPractice } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { savedPractice } from "../../../platform/practice.ts";
import { navigate } from "../../../platform/router.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { DialogFooter } from "../../../ui/dialog-footer.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { useTask } from "../../../ui/use-task.tsx";
import { t } from "../../../ui/words.ts";
import { LINK_ICON } from "../../share/copied-links.tsx";
import { originOf, showSession } from "../opening.ts";
import { whoRoute } from "../routes.ts";

const HandIn = lazy(() => import("./hand-in.tsx"));
const PracticeLink = lazy(() => import("../practice-link.tsx"));

/** What else can be done with a list in practice. */
export function ListActions({ practice }: { practice: KeptPractice }): JSX.Element {
  const { id, list, learner } = practice;
  const [dialog, setDialog] = useState<"hand-in" | "link" | "erase">();
  const close = (): void => setDialog(undefined);
  const task = useTask();
  const turnRound = async (): Promise<void> =>
    showSession(await savedPractice.start({ ...list, reverse: !list.reverse }, { learner }));
  const erase = async (): Promise<void> => {
    close();
    await savedPractice.erase(id);
    navigate("#/", { replace: true });
  };
  const origin = originOf(list);
  return (
    <section class="card practice-actions" aria-label={t("More")}>
      <button type="button" class="tool" onClick={() => setDialog("hand-in")}>
        <Icon name="check" />
        {t("Hand in")}
      </button>
      {(list.reverse || suitsReverse(list)) && (
        <button type="button" class="tool" onClick={() => task.run(turnRound)}>
          <Icon name="swap" />
          {t("Practise the other way round")}
        </button>
      )}
      <a class="tool" href={whoRoute(id)}>
        <Icon path="M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0" />
        {t("Somebody else’s turn")}
      </a>
      <button type="button" class="tool" onClick={() => setDialog("link")}>
        <Icon path={LINK_ICON} />
        {t("Link to practise")}
      </button>
      {origin && (
        <a class="tool" href={`#/create/list/${origin.id}`}>
          <Icon name="pencil" />
          {t("Edit the list")}
        </a>
      )}
      <button type="button" class="tool" onClick={() => setDialog("erase")}>
        <Icon path="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
        {t("Erase this practice")}
      </button>
      {task.problem}
      {dialog === "hand-in" && <HandIn practice={practice} onClose={close} />}
      {dialog === "link" && (
        <Dialog title={t("Link to practise")} onClose={close}>
          <PracticeLink makeList={() => list} onClose={close} />
        </Dialog>
      )}
      {dialog === "erase" && (
        <Dialog title={t("Erase this practice?")} onClose={close}>
          <p>
            {t(
              "What you have learnt of this list will be forgotten here, for good. My lists and other learners’ practice stay as they are.",
            )}
          </p>
          <DialogFooter
            destructive
            cancel={t("Keep it")}
            onCancel={close}
            action={t("Erase")}
            onAction={() => task.run(erase)}
          />
        </Dialog>
      )}
    </section>
  );
}
