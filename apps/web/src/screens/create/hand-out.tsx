import type { GamePuzzle } from "@wordtangle/core";
import { batchOf, type Showing } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { DOWNLOAD_ICON } from "../../platform/download.ts";
import { library } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { inTime } from "../../ui/in-time.ts";
import { lazy } from "../../ui/lazy.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { CLASS_ICON } from "../classes/class-icon.ts";
import { PractiseButton } from "../practice/practise-button.tsx";
import { ResultsLink } from "../results/results-link.tsx";
import { CopiedLinks, copyLinks, LINK_ICON, type Links } from "../share/copied-links.tsx";
import { WHITEBOARD_ICON } from "../share/icons.ts";
import { type ForClass, requireFewEnough } from "./batch.ts";
import { editing } from "./open-lists.ts";
import { Scope } from "./scope.tsx";
import "./hand-out.css";

const PRINT_ICON = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";

const DIALOGS = {
  class: lazy(() => import("./class-dialog.tsx")),
  print: lazy(() => import("./print-dialog.tsx")),
  download: lazy(() => import("./download-dialog.tsx")),
  embed: lazy(() => import("./embed-batch.tsx")),
};

/** The four things to do with a list, one of its weeks or the game on show, and the rarer ones. */
export function HandOut(props: {
  list: SavedList;
  /** There are none when no grid takes any of the words, which can still be tested. */
  puzzles: readonly GamePuzzle[];
  showing: Showing;
  forClass: ForClass;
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
  const count = batch.puzzles.length;
  // Links copied before an edit, or for other games, are no longer the ones to show.
  const isCopied = copied?.of.length === count && copied.of[0] === batch.puzzles[0];
  const copy = async (): Promise<void> => {
    requireFewEnough(batch);
    setCopied({ of: batch.puzzles, links: await copyLinks(batch.puzzles) });
  };
  const copyLabel = tn("Copy link", "Copy {count} links", { count: count || 1 });
  const project = async (): Promise<void> => {
    const { whiteboardRoute } = await inTime(import("./whiteboard.ts"));
    navigate(whiteboardRoute(list, batch));
  };
  const button = (look: string, icon: string, name: string, run: () => void): JSX.Element => (
    <button type="button" class={look} aria-disabled={!ready} onClick={() => ready && run()}>
      <Icon path={icon} />
      {name}
    </button>
  );
  // The dialog for a class can change the list's language, and stays while the games catch up.
  const OpenDialog = dialog && (ready || wasReady.current) && DIALOGS[dialog];
  return (
    <div class="create-hand-out">
      {puzzles.length > 1 && (
        <Scope list={list} showing={showing} onlyOne={onlyOne} onOnlyOne={setOnlyOne} />
      )}
      <div class="create-choices">
        <PractiseButton part={{ id, week: showing.week }} />
        {button("button primary", CLASS_ICON, t("Set for a class"), () => setDialog("class"))}
        {button("button", WHITEBOARD_ICON, t("Whiteboard"), () => task.run(project))}
        {button("button", PRINT_ICON, t("Print"), () => setDialog("print"))}
      </div>
      <div class="create-further">
        {/* A new reading has no games for a moment, which must not shut the fold. */}
        {(count > 0 || !list.made) && (
          <details>
            <summary>{t("More ways to share")}</summary>
            <div class="create-tools">
              {button("tool", LINK_ICON, copyLabel, () => task.run(copy))}
              {button("tool", "m8 7-5 5 5 5m8-10 5 5-5 5", t("Embed"), () => setDialog("embed"))}
              {button("tool", DOWNLOAD_ICON, t("Download"), () => setDialog("download"))}
            </div>
            <p class="muted">{t("A plain link plays one game, and collects no results.")}</p>
            <div aria-live="polite">{isCopied && <CopiedLinks {...copied.links} />}</div>
          </details>
        )}
        <ResultsLink sets={sets} title={batch.title} />
      </div>
      {task.problem}
      {OpenDialog && (
        <OpenDialog batch={batch} forClass={props.forClass} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}
