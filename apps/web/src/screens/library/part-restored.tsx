import type { JSX } from "preact";
import { deviceNotes } from "../../platform/notes.ts";
import { sharedValue } from "../../ui/shared-value.ts";
import { t } from "../../ui/words.ts";
import "../../ui/link-button.css";

const KEY = "wordtangle-part-restored";

/** The name of a backup that there was no room for, until it has been restored whole. */
export const partRestored = sharedValue(deviceNotes.read(KEY) ?? null);

export function notePartRestored(file: string | null): void {
  partRestored.set(file);
  deviceNotes.write(KEY, file);
}

/** Shown beside every offer of a backup, so that the fuller earlier file is not thrown away. */
export function KeepEarlierBackup(): JSX.Element | null {
  const file = partRestored.use();
  if (file === null) return null;
  return (
    <p>
      {t(
        "Keep the file “{file}”. It holds lists that there was no room for here, so a new backup cannot replace it.",
        { file },
      )}{" "}
      <button type="button" class="link-button" onClick={() => notePartRestored(null)}>
        {t("Stop reminding me")}
      </button>
    </p>
  );
}
