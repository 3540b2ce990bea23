import { countMarks } from "@wordtangle/core";
import type { HandedIn } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { refresh } from "../../platform/changes.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { marksText } from "../set/wording.ts";
import { CopyBox } from "../share/copy-box.tsx";
import { inbox } from "./inbox.ts";

const MOST_LISTED = 40;

/** Results whose set is not in this browser, and the two ways to bring the two together. */
export function WaitingResults({ results }: { results: readonly HandedIn[] }): JSX.Element | null {
  const [sure, setSure] = useState(false);
  const task = useTask();
  if (results.length === 0) return null;
  const count = results.length - MOST_LISTED;
  const forget = (): void => {
    setSure(!sure);
    if (sure) task.run(() => inbox.forget(results).finally(refresh));
  };
  return (
    <section class="card stack waiting-results">
      <h2>{t("Waiting for their set")}</h2>
      <p>
        {t(
          "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.",
        )}
      </p>
      <ul>
        {results.slice(0, MOST_LISTED).map(({ code, name, outcomes }) => (
          <li key={code}>
            <bdi>{name}</bdi> <b>{marksText(countMarks(outcomes))}</b>
          </li>
        ))}
        {count > 0 && <li>{tn("and 1 more", "and {count} more|names", { count })}</li>}
      </ul>
      <CopyBox
        label={t("Their codes")}
        text={results.map(({ code }) => code).join("\n")}
        action={t("Copy codes")}
      />
      <button type="button" class="button" onClick={forget} onBlur={() => setSure(false)}>
        {sure ? t("Yes, forget them for good") : t("Forget these results")}
      </button>
      {task.problem}
    </section>
  );
}
