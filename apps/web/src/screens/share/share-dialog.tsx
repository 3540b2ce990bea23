import type { PlayRecord } from "@wordtangle/core";
import { titleOf } from "@wordtangle/core/internal";
import { encodeShareCode, encodeSharedGame, singlePage } from "@wordtangle/io";
import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { headingOf } from "../../games/games.ts";
import { linkTo } from "../../platform/address.ts";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem, pageTemplate } from "../../platform/files.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Problem } from "../../ui/problem.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { CopiedLinks, copyLinks, type Links } from "./copied-links.tsx";
import { copyAnywhere } from "./copy-anywhere.ts";

const EmbedDialog = lazy(() => import("./embed-dialog.tsx"));

type Shared = Pick<PlayRecord, "puzzle" | "daily" | "lantern">;

async function copyLink({ puzzle, daily, lantern }: Shared): Promise<Links> {
  if (!daily && !lantern) return copyLinks([puzzle]);
  const text = linkTo(
    daily
      ? `#/daily/${puzzle.kind}/${daily}${lantern ? "/lantern" : ""}`
      : `#/p/${encodeSharedGame({ puzzle, lantern })}`,
  );
  return { text, count: 1, copied: await copyAnywhere(text) };
}

/** Copies a link to a game's puzzle as it opens, and offers the puzzle as a single page too. */
export default function ShareDialog(props: { record: Shared; onClose: () => void }): JSX.Element {
  const { record, onClose } = props;
  const { value: links, error } = useAsync(() => copyLink(record), []);
  const task = useTask();
  const [embedding, setEmbedding] = useState(false);
  const savePage = async (): Promise<void> => {
    const page = singlePage(record.puzzle, await pageTemplate(), record);
    download(`${fileStem(titleOf(record.puzzle))}.html`, page, "text/html");
  };
  const code = (): string =>
    record.daily ? `daily/${record.puzzle.kind}/${record.daily}` : encodeShareCode(record.puzzle);
  // A portal, or it would inherit the colours of the game's result panel.
  return createPortal(
    <Dialog title={t("Share this puzzle")} onClose={onClose}>
      <p>{t("Whoever opens the link plays this very puzzle, from the start.")}</p>
      {record.lantern && <p class="muted">{t("It opens by lantern.")}</p>}
      {links && <CopiedLinks {...links} />}
      <Problem>{error && sayError(error)}</Problem>
      {task.problem}
      <div class="row fill">
        <button type="button" class="button" onClick={() => task.run(savePage)}>
          <Icon path={DOWNLOAD_ICON} />
          {t("Single page")}
        </button>
        <button type="button" class="button" onClick={() => setEmbedding(true)}>
          {t("Embed")}
        </button>
        <button type="button" class="button primary" autofocus onClick={onClose}>
          {t("Done")}
        </button>
      </div>
      {embedding && (
        <EmbedDialog
          puzzle={code}
          lantern={record.lantern}
          title={headingOf(record.puzzle)}
          onClose={() => setEmbedding(false)}
        />
      )}
    </Dialog>,
    document.body,
  );
}
