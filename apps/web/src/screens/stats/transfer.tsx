import { counted } from "@wordtangle/core";
import { EXPORT_BYTES, exportProgress, formatProblem, importProgress } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { progress } from "../../platform/progress.ts";
import { today } from "../../platform/schedule.ts";
import { FileButton, readUpTo } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";

interface Report {
  readonly news?: string;
  readonly problem?: string;
}

async function exportAll(): Promise<Report> {
  const { text, saves } = await exportProgress(progress);
  if (saves === 0) return { news: "There are no games to export yet." };
  download(`wordtangle-progress-${today()}.jsonl`, text, "application/jsonl");
  return { news: `Exported ${counted(saves, "game")}.` };
}

async function importFile(file: File): Promise<Report> {
  const bytes = await readUpTo(file, EXPORT_BYTES);
  const { added, known, problems } = await importProgress(progress, bytes, file.name);
  const already = known > 0 ? ` ${counted(known, "game was", "games were")} here already.` : "";
  return {
    news: (added > 0 ? `Added ${counted(added, "game")}.` : "Nothing new.") + already,
    problem: problems.map((problem) => formatProblem(file.name, problem)).join("\n"),
  };
}

/** Export and import of every saved game. */
export function Transfer({ onImport }: { onImport: () => void }): JSX.Element {
  const [{ news, problem }, setReport] = useState<Report>({});
  const report = (work: Promise<Report>): Promise<void> => {
    setReport({ news: "Working…" });
    return work.then(setReport, (error) => setReport({ problem: error.message }));
  };
  return (
    <section class="card stats-transfer">
      <div>
        <h2>Take it with you</h2>
        <p class="muted">
          Your games are kept only on this device. Export them, then import the file on another, or
          in the terminal. Importing adds games and never replaces one.
        </p>
      </div>
      <div class="row fill">
        <button type="button" class="button" onClick={() => report(exportAll())}>
          <Icon path={DOWNLOAD_ICON} />
          Export
        </button>
        <FileButton label="Import" onFiles={([file]) => report(importFile(file!)).then(onImport)} />
      </div>
      <div class="stats-report" role="status">
        {news && <p>{news}</p>}
        {problem && <p class="problem">{problem}</p>}
      </div>
    </section>
  );
}
