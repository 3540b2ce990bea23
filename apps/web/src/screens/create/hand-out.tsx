import type { TanglePuzzle } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DOWNLOAD_ICON } from "../../platform/download.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { CopiedLinks, copyLinks, LINK_ICON, type Links } from "../share/copied-links.tsx";
import { type Batch, requireFewEnough, saveGameFiles, saveSinglePages } from "./outputs.ts";
import { PrintDialog } from "./print-dialog.tsx";
import { useTask } from "./use-task.tsx";

const PRINT_ICON = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";

/** Links, worksheets and files, for every game or for the one on show. */
export function HandOut(props: {
  puzzles: readonly TanglePuzzle[];
  index: number;
  title: string;
  /** False while the games lag behind the table. */
  ready: boolean;
}): JSX.Element {
  const { puzzles, index, ready } = props;
  const [scope, setScope] = useState<"all" | "one">("all");
  const [dialog, setDialog] = useState<"print" | "download" | null>(null);
  const [copied, setCopied] = useState<{ of: unknown; links: Links }>();
  const task = useTask();
  const isAll = scope === "all" && puzzles.length > 1;
  const batch: Batch = isAll
    ? { puzzles, title: props.title }
    : { puzzles: [puzzles[index]!], title: puzzles[index]!.title ?? "" };
  // Links copied before an edit, or for another game, are no longer the ones to show.
  const subject = isAll ? puzzles : puzzles[index];
  const copy = (): void =>
    task.run(async () => {
      requireFewEnough(batch);
      setCopied({ of: subject, links: await copyLinks(batch.puzzles) });
    });
  const action = (run: () => void) => ({ "aria-disabled": !ready, onClick: () => ready && run() });
  const close = (): void => setDialog(null);
  return (
    <div class="create-hand-out">
      {puzzles.length > 1 && (
        <Choice
          label="Hand out"
          options={["all", "one"]}
          names={{ all: `All ${puzzles.length} games`, one: `Only game ${index + 1}` }}
          value={scope}
          onChange={setScope}
        />
      )}
      <div class="row fill">
        <button type="button" class="button primary" {...action(copy)}>
          <Icon path={LINK_ICON} />
          {isAll ? `Copy ${puzzles.length} links` : "Copy link"}
        </button>
        <button type="button" class="button" {...action(() => setDialog("print"))}>
          <Icon path={PRINT_ICON} />
          Print
        </button>
        <button type="button" class="button" {...action(() => setDialog("download"))}>
          <Icon path={DOWNLOAD_ICON} />
          Download
        </button>
      </div>
      <div aria-live="polite">
        {copied && copied.of === subject && <CopiedLinks {...copied.links} />}
      </div>
      {task.problem}
      {dialog === "print" && <PrintDialog batch={batch} onClose={close} />}
      {dialog === "download" && <DownloadDialog batch={batch} onClose={close} />}
    </div>
  );
}

function DownloadDialog({ batch, onClose }: { batch: Batch; onClose: () => void }): JSX.Element {
  const task = useTask();
  const several = batch.puzzles.length > 1;
  const offer = (name: string, about: string, save: typeof saveGameFiles): JSX.Element => (
    <button
      type="button"
      class="button create-offer"
      aria-disabled={task.busy}
      onClick={() => task.run(() => save(batch).then(onClose))}
    >
      <b>{several ? `${name}s` : name}</b> <span class="muted">{about}</span>
    </button>
  );
  return (
    <Dialog
      title={several ? `Download ${batch.puzzles.length} games as a zip` : "Download"}
      onClose={onClose}
    >
      {offer(
        "Single page",
        "Plays in any browser with no connection. Send it by email, or on a memory stick.",
        saveSinglePages,
      )}
      {offer(
        "Game file",
        "Plain text, to edit here later or play in the terminal. It holds no undo limit.",
        saveGameFiles,
      )}
      {task.problem}
      <button type="button" class="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
