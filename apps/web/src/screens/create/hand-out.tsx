import type { GamePuzzle } from "@wordtangle/core";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { DOWNLOAD_ICON } from "../../platform/download.ts";
import { library } from "../../platform/library.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { ResultsLink } from "../results/results-link.tsx";
import { CopiedLinks, copyLinks, LINK_ICON, type Links } from "../share/copied-links.tsx";
import { batchOf, requireFewEnough, type Showing } from "./batch.ts";
import { editing } from "./open-lists.ts";
import { Scope } from "./scope.tsx";

const PRINT_ICON = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";
const CLASS_ICON =
  "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 4.5c4 1 4 5 0 6m2.5 4.5c2 .8 3.5 2.5 3.5 5";

const DIALOGS = {
  class: lazy(() => import("./class-dialog.tsx")),
  print: lazy(() => import("./print-dialog.tsx")),
  download: lazy(() => import("./download-dialog.tsx")),
  embed: lazy(() => import("./embed-batch.tsx")),
};

/** Links, worksheets and files, for every game, for one week's, or for the one on show. */
export function HandOut(props: {
  list: SavedList;
  puzzles: readonly GamePuzzle[];
  showing: Showing;
  /** Opens the dialog for a class as soon as the games are ready. */
  forClass: boolean;
}): JSX.Element {
  const { list, puzzles, showing } = props;
  const ready = !list.stale;
  const [wantsOne, setOnlyOne] = useState(false);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(
    props.forClass ? "class" : null,
  );
  const [copied, setCopied] = useState<{ of: readonly unknown[]; links: Links }>();
  const wasReady = useRef(false);
  wasReady.current = dialog !== null && (wasReady.current || ready);
  const task = useTask();
  const { id } = editing();
  const { value: sets = [] } = useCurrent(() => library.sets(id), [id]);
  const onlyOne = wantsOne && showing.places.length > 1;
  const batch = batchOf(list, puzzles, showing, onlyOne);
  // By the list and not the batch, so that the buttons keep their places as a week is picked.
  const isSeveral = puzzles.length > 1;
  const count = batch.puzzles.length;
  // Links copied before an edit, or for other games, are no longer the ones to show.
  const isCopied = copied?.of.length === count && copied.of[0] === batch.puzzles[0];
  const copy = (): void =>
    task.run(async () => {
      requireFewEnough(batch);
      setCopied({ of: batch.puzzles, links: await copyLinks(batch.puzzles) });
    });
  const action = (run: () => void) => ({ "aria-disabled": !ready, onClick: () => ready && run() });
  const opening = (name: keyof typeof DIALOGS) => action(() => setDialog(name));
  // The dialog for a class can change the list's language, and stays while the games catch up.
  const OpenDialog = dialog && (ready || wasReady.current) && DIALOGS[dialog];
  return (
    <div class="create-hand-out">
      <Scope {...{ list, showing, onlyOne }} onOnlyOne={setOnlyOne} />
      <div class="row fill">
        {isSeveral ? (
          <button key="set" type="button" class="button primary" {...opening("class")}>
            <Icon path={CLASS_ICON} />
            {t("Share with a class")}
          </button>
        ) : (
          <button key="link" type="button" class="button primary" {...action(copy)}>
            <Icon path={LINK_ICON} />
            {t("Copy link")}
          </button>
        )}
        <button type="button" class="button" {...opening("print")}>
          <Icon path={PRINT_ICON} />
          {t("Print")}
        </button>
        <button type="button" class="button" {...opening("download")}>
          <Icon path={DOWNLOAD_ICON} />
          {t("Download")}
        </button>
      </div>
      <div class="create-tools">
        {isSeveral ? (
          <button key="links" type="button" class="tool" {...action(copy)}>
            <Icon path={LINK_ICON} />
            {tn("Copy link", "Copy {count} links", { count })}
          </button>
        ) : (
          <button key="set" type="button" class="tool" {...opening("class")}>
            <Icon path={CLASS_ICON} />
            {t("Share with a class")}
          </button>
        )}
        <button type="button" class="tool" {...opening("embed")}>
          <Icon path="m8 7-5 5 5 5m8-10 5 5-5 5" />
          {t("Embed")}
        </button>
        <ResultsLink sets={sets} title={batch.title} />
      </div>
      <div aria-live="polite">{isCopied && <CopiedLinks {...copied.links} />}</div>
      {task.problem}
      {OpenDialog && <OpenDialog batch={batch} onClose={() => setDialog(null)} />}
    </div>
  );
}
