import type { JSX } from "preact";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem } from "../../platform/files.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** Downloads a table as TITLE-KIND.csv. */
export function CsvButton(props: { title: string; kind: string; csv: () => string }): JSX.Element {
  const save = (): void =>
    download(`${fileStem(props.title)}-${props.kind}.csv`, props.csv(), "text/csv");
  return (
    <button type="button" class="button" onClick={save}>
      <Icon path={DOWNLOAD_ICON} />
      {t("Download CSV")}
    </button>
  );
}
