import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { refresh } from "../../platform/changes.ts";
import { DOWNLOAD_ICON } from "../../platform/download.ts";
import { noteToldOfErasure } from "../../platform/lasting-storage.ts";
import { FileButton } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { sayError } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { ErasureNote } from "./erasure-note.tsx";
import { exportAll, importFile, type Report } from "./reports.ts";

/** Export and import of every saved game. It takes the focus if the player came for it. */
export function Transfer(props: { focused: boolean; hasGames: boolean }): JSX.Element {
  const { focused, hasGames } = props;
  const [{ news, changes, problem }, setReport] = useState<Report>({});
  const exporter = useRef<HTMLButtonElement>(null);
  useEffect(() => void (focused && exporter.current?.focus()), []);
  // Home's warning leads here, and need not be shown again.
  useLayoutEffect(() => void (focused && noteToldOfErasure()), []);
  const report = (work: Promise<Report>): Promise<void> => {
    setReport({ news: t("Working…") });
    return work.then(setReport, (error) => setReport({ problem: sayError(error) }));
  };
  return (
    <section class="card stats-transfer">
      <div>
        <h2>{t("Take it with you")}</h2>
        <p class="muted">
          {t(
            "Your games and practice are kept only on this device. Export them, then import the file on another, or in the terminal.",
          )}
        </p>
        {(hasGames || focused) && <ErasureNote />}
      </div>
      <div class="row fill">
        <button ref={exporter} type="button" class="button" onClick={() => report(exportAll())}>
          <Icon path={DOWNLOAD_ICON} />
          {t("Export")}
        </button>
        <FileButton
          label={t("Import")}
          onFiles={([file]) => report(importFile(file!, setReport)).then(refresh)}
        />
      </div>
      <div class="stats-report" role="status">
        {news && <p>{news}</p>}
        {changes?.map((change, at) => (
          <p key={at} class="muted">
            {change}
          </p>
        ))}
        {problem && <p class="problem">{problem}</p>}
      </div>
    </section>
  );
}
