import { printable } from "@wordtangle/io";
import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice, FileButton } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { sharedValue } from "../../ui/shared-value.ts";
import { type Batch, saveWorksheets } from "./outputs.ts";
import { useTask } from "./use-task.tsx";

interface Setup {
  readonly paper: "a4" | "letter";
  readonly key: boolean;
  readonly font: File | null;
}

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|PR)\b/;

const setup = sharedValue<Setup>({
  paper: LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  key: true,
  font: null,
});

/** Asks how the worksheets should be, and saves them as a PDF. */
export function PrintDialog({
  batch,
  onClose,
}: {
  batch: Batch;
  onClose: () => void;
}): JSX.Element {
  const { paper, key, font } = setup.use();
  const task = useTask();
  const change = (part: Partial<Setup>): void => setup.set({ ...setup.get(), ...part });
  const print = async (): Promise<void> => {
    const bytes = font ? new Uint8Array(await font.arrayBuffer()) : undefined;
    await saveWorksheets(batch, { paper, key, font: bytes });
    onClose();
  };
  const count = batch.puzzles.length;
  return (
    <Dialog title={count > 1 ? `Print ${count} worksheets` : "Print a worksheet"} onClose={onClose}>
      <Choice
        label="Paper"
        options={["a4", "letter"]}
        value={paper}
        onChange={(paper) => change({ paper })}
      />
      <Choice
        label="Answer key"
        options={["with", "without"]}
        value={key ? "with" : "without"}
        onChange={(choice) => change({ key: choice === "with" })}
      />
      <div class="create-font">
        <p class="muted">
          {font ? <bdi>{printable(font.name)}</bdi> : "Latin, Greek and Cyrillic are built in."}
        </p>
        {font && (
          <IconButton icon="close" label="Remove the font" onClick={() => change({ font: null })} />
        )}
        <FileButton label="Own font" onFiles={([font]) => change({ font })} />
      </div>
      {task.problem}
      <div class="row fill">
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={task.busy}
          aria-live="polite"
          onClick={() => task.run(print)}
        >
          {task.busy ? "Making it…" : "Save PDF"}
        </button>
      </div>
    </Dialog>
  );
}
