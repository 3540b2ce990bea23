import { practiceListOfSaved } from "@wordtangle/io/internal/library";
import { type SavedList, spellWordsOf } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { PractiseButton } from "../practice/practise-button.tsx";
import { LINK_ICON } from "../share/copied-links.tsx";
import { editing } from "./open-lists.ts";

const LinkDialog = lazy(() => import("../practice/link-dialog.tsx"));

/** Practising a list or its chosen week, and the link for others to. Neither waits for the games. */
export function Practising(props: { list: SavedList; week: string | null }): JSX.Element | null {
  const { list, week } = props;
  const [sharing, setSharing] = useState(false);
  const hasWords = useMemo(() => spellWordsOf(list).words.length > 0, [list.rows]);
  if (!hasWords) return null;
  const part = { id: editing().id, week };
  return (
    <div class="row fill">
      <PractiseButton part={part} />
      <button type="button" class="button" onClick={() => setSharing(true)}>
        <Icon path={LINK_ICON} />
        {t("Link to practise")}
      </button>
      {sharing && (
        <LinkDialog
          makeList={() => practiceListOfSaved(list, part)}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
