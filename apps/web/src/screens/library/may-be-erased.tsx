import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayBeErased, noteToldOfErasure } from "../../platform/lasting-storage.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { saveBackup } from "./backing-up.tsx";

/** Asks the browser to keep the lists. If it will not promise, says so until the author answers. */
export function MayBeErased(): JSX.Element | null {
  const [answered, setAnswered] = useState(false);
  const { value: atRisk } = useAsync(() => mayBeErased("lists"), []);
  const task = useTask();
  if (!atRisk || answered) return null;
  const answer = (): void => {
    noteToldOfErasure("lists");
    setAnswered(true);
  };
  return (
    <section class="card stack" aria-label={t("Keeping your lists")}>
      <p class="muted">
        {t(
          "Your lists are kept only in this browser, which may erase them if you stay away. Safari does so after seven days.",
        )}
      </p>
      <div class="row fill">
        <button
          type="button"
          class="button"
          onClick={() => task.run(() => saveBackup().then(answer))}
        >
          {t("Back up")}
        </button>
        <button type="button" class="button" onClick={answer}>
          {t("Got it")}
        </button>
      </div>
      {task.problem}
    </section>
  );
}
