import { titleOf } from "@wordtangle/core/internal";
import type { Batch } from "@wordtangle/io/internal/library";
import type { JSX } from "preact";
import { download } from "../../platform/download.ts";
import { fileStem } from "../../platform/files.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { inTime } from "../../ui/in-time.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import type { BatchDialogProps } from "./batch.ts";
import { hasGameFiles, saveGameFiles, saveSinglePages } from "./outputs.ts";

async function savePicture(batch: Batch, format: "svg" | "png", key: boolean): Promise<void> {
  const { pictureOf } = await inTime(import("../../platform/print.ts"));
  const picture = await pictureOf(batch.shown!, { format, key });
  const stem = fileStem(titleOf(batch.shown!) ?? batch.title);
  const bytes = new Uint8Array(await picture.arrayBuffer());
  download(`${stem}${key ? "-key" : ""}.${format}`, bytes, picture.type);
}

/** Files of a batch's games, and pictures of the one on show. */
export default function DownloadDialog({ batch, onClose }: BatchDialogProps): JSX.Element {
  const task = useTask();
  const several = batch.puzzles.length > 1;
  const offer = (name: string, about: string, save: typeof saveGameFiles): JSX.Element => (
    <button
      type="button"
      class="button create-offer"
      aria-disabled={task.busy}
      onClick={() => task.run(() => save(batch).then(onClose))}
    >
      <b>{name}</b> <span class="muted">{about}</span>
    </button>
  );
  const pictures = (name: string, key: boolean): JSX.Element => (
    <fieldset class="create-pictures">
      <legend>{name}</legend>
      {(["png", "svg"] as const).map((format) => (
        <button
          key={format}
          type="button"
          class="button"
          aria-disabled={task.busy}
          onClick={() => task.run(() => savePicture(batch, format, key))}
        >
          {format.toUpperCase()}
        </button>
      ))}
    </fieldset>
  );
  return (
    <Dialog
      title={tn("Download", "Download {count} games", { count: batch.puzzles.length })}
      onClose={onClose}
    >
      {offer(
        several ? t("Single pages, in a zip") : t("Single page"),
        t(
          "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.",
        ),
        saveSinglePages,
      )}
      {hasGameFiles(batch) &&
        offer(
          several ? t("Game files, in a zip") : t("Game file"),
          t("Plain text, to edit here later or play in the terminal. It holds no undo limit."),
          saveGameFiles,
        )}
      {pictures(several ? t("Picture of the game on show") : t("Picture of the puzzle"), false)}
      {pictures(t("Picture of its key"), true)}
      {task.problem}
      <button type="button" class="button" onClick={onClose}>
        {t("Close")}
      </button>
    </Dialog>
  );
}
