import { type SavedList, spellWordsOf } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { library } from "../../platform/library.ts";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { ResultsLink } from "../results/results-link.tsx";
import { editing } from "./open-lists.ts";

const DIALOGS = {
  class: lazy(() => import("./class-dialog.tsx")),
  print: lazy(() => import("./print-dialog.tsx")),
};

/** For a list that makes no game, such as one of single characters: its words can still be tested. */
export function TestOnly({ list }: { list: SavedList }): JSX.Element | null {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const hasWords = useMemo(() => spellWordsOf(list).words.length > 0, [list]);
  const { id } = editing();
  const { value: sets = [] } = useCurrent(() => library.sets(id), [id]);
  if (!hasWords || (list.stale && !dialog)) return null;
  const batch = { puzzles: [], title: list.title.trim(), covers: () => true };
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <>
      <button type="button" class="button" onClick={() => setDialog("class")}>
        {t("Share a spelling test")}
      </button>
      <button type="button" class="button" onClick={() => setDialog("print")}>
        {t("Print")}
      </button>
      <div class="create-tools">
        <ResultsLink sets={sets} title={batch.title} />
      </div>
      {OpenDialog && <OpenDialog batch={batch} onClose={() => setDialog(null)} />}
    </>
  );
}
