import { messageOf } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { type Backup, LIBRARY_LIMITS } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { today } from "../../platform/clock.ts";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { library, libraryChanged, notKeeping, retrySaving } from "../../platform/library.ts";
import { FileButton, readUpTo } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { say } from "../../ui/say.ts";
import { useProgress } from "../../ui/use-progress.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import { t, tn } from "../../ui/words.ts";
import { KeepEarlierBackup, notePartRestored, partRestored } from "./part-restored.tsx";

const MOST_PROBLEMS_SHOWN = 5;

interface Report {
  readonly said: readonly string[];
  /** The titles of the lists that there was no room for. */
  readonly missing?: readonly string[];
}

/** Saves every list in one file, with the classes. */
export async function saveBackup(): Promise<Backup> {
  const backup = await library.backUp();
  const { text, lists } = backup;
  // After a partial restore, this file must not take the name of the full backup.
  const part = partRestored.get() === null ? "" : `-only-${lists}`;
  download(`wordtangle-lists-${today()}${part}.jsonl`, text, "application/jsonl");
  return backup;
}

/** Says so for as long as the browser refuses to store the lists, and offers a way out. */
export function NotKeeping(): JSX.Element | null {
  const task = useTask();
  if (!notKeeping.use()) return null;
  return (
    <div class="problem stack" role="alert">
      <p>
        {t(
          "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.",
        )}
      </p>
      <KeepEarlierBackup />
      <div class="row fill">
        <button type="button" class="button" onClick={() => task.run(saveBackup)}>
          <Icon path={DOWNLOAD_ICON} />
          {t("Back up now")}
        </button>
        <button type="button" class="button" onClick={retrySaving}>
          {t("Try again")}
        </button>
      </div>
      {task.problem}
    </div>
  );
}

/** Backs the library up, and restores it. `others` counts its classes and results of Practice. */
export function BackingUp({ lists, others }: { lists: number; others: number }): JSX.Element {
  const task = useTask();
  const [report, setReport] = useState<Report>({ said: [] });
  const progress = useProgress(t("Restoring"));
  const card = useRef<HTMLElement>(null);
  const isUnread = useRef(false);
  // Restored lists push this card down the page, and its report must not go out of sight.
  useLayoutEffect(() => {
    if (isUnread.current) card.current!.scrollIntoView({ block: "end" });
  }, [report, lists]);
  useWindowEvents(["pointerdown", "keydown", "wheel"], () => {
    isUnread.current = false;
  });
  const run = (work: () => Promise<Report>): void => {
    setReport({ said: [] });
    task.run(async () => {
      const outcome = await work();
      isUnread.current = true;
      setReport(outcome);
    });
  };
  const backUp = async (): Promise<Report> => {
    const { lists: count, classes, practice } = await saveBackup();
    const said = [tn("The backup holds 1 list.", "The backup holds {count} lists.", { count })];
    if (classes)
      said.push(tn("It holds 1 class too.", "It holds {count} classes too.", { count: classes }));
    if (practice) said.push(t("It holds the results of Practice too."));
    const { inbox } = await import("../results/inbox.ts");
    if ((await inbox.waiting()).length > 0)
      said.push(t("Results that are waiting for their set are not in it."));
    return { said };
  };
  return (
    <section ref={card} class="card stack" aria-labelledby="library-backup">
      <div>
        <h2 id="library-backup">{t("Keep them safe")}</h2>
        <p class="muted">
          {t(
            "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.",
          )}
        </p>
      </div>
      <div class="row fill">
        {lists + others > 0 && (
          <button type="button" class="button" onClick={() => run(backUp)}>
            <Icon path={DOWNLOAD_ICON} />
            {t("Back up")}
          </button>
        )}
        <FileButton
          label={t("Restore")}
          onFiles={([file]) => run(() => restore(file!, progress.show).finally(progress.end))}
        />
      </div>
      {progress.bar}
      <div class="library-report" role="status">
        {report.said.map((sentence, at) => (
          <p key={at}>{sentence}</p>
        ))}
      </div>
      {report.missing && report.missing.length > 0 && (
        <details class="library-missing">
          <summary>{t("Lists that were not restored")}</summary>
          <ul>
            {report.missing.map((title, at) => (
              <li key={at} dir="auto">
                {title || t("Untitled list")}
              </li>
            ))}
          </ul>
        </details>
      )}
      <KeepEarlierBackup />
      {task.problem}
    </section>
  );
}

async function restore(
  file: File,
  onProgress: (done: number, total: number) => void,
): Promise<Report> {
  const name = printable(file.name);
  const bytes = await readUpTo(file, LIBRARY_LIMITS.backupBytes);
  const restored = await library.restore(bytes, name, { onProgress }).finally(libraryChanged);
  const { added, known, classes = 0, practice = 0 } = restored;
  const missing = restored.problems
    .map(messageOf)
    .flatMap((why) => (why.code === "backup.no-room" ? [why.values.title] : []));
  const problems = restored.problems.filter(({ code }) => code !== "backup.no-room");
  if (missing.length > 0) notePartRestored(name);
  else if (partRestored.get() === name) notePartRestored(null);
  const said = [
    tn("1 list was restored.", "{count} lists were restored.", { count: added }),
    classes > 0 &&
      tn("1 class was restored.", "{count} classes were restored.", { count: classes }),
    practice > 0 && t("The results of Practice were restored."),
    known > 0 &&
      tn("1 list was here already.", "{count} lists were here already.", { count: known }),
    missing.length > 0 &&
      tn(
        "1 list did not fit, or its results did not. Make room on this device, and restore the file again.",
        "{count} lists did not fit, or their results did not. Make room on this device, and restore the file again.",
        { count: missing.length },
      ),
    ...problems
      .slice(0, MOST_PROBLEMS_SHOWN)
      .map((each) => t("Line {line}: {problem}", { line: each.line!, problem: say(each) })),
    problems.length > MOST_PROBLEMS_SHOWN &&
      tn("There was 1 problem.", "There were {count} problems.", { count: problems.length }),
  ];
  return { said: said.filter((sentence) => sentence !== false), missing };
}
