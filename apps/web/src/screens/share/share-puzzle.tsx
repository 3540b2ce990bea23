import type { PlayRecord } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { LINK_ICON } from "./copied-links.tsx";
import ShareDialog from "./share-dialog.tsx";

/** A button that copies a link to the puzzle, and then offers it as a single page too. */
export default function SharePuzzle({
  puzzle,
  lantern,
}: Pick<PlayRecord, "puzzle" | "lantern">): JSX.Element {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setSharing(true)}>
        <Icon path={LINK_ICON} />
        {t("Share puzzle")}
      </button>
      {sharing && <ShareDialog record={{ puzzle, lantern }} onClose={() => setSharing(false)} />}
    </>
  );
}
