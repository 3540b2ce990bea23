import type { AnyPuzzle } from "@wordtangle/core";
import { singlePage } from "@wordtangle/io";
import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem, pageTemplate } from "../../platform/files.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { warn } from "../../ui/warnings.tsx";
import { CopiedLinks, copyLinks, LINK_ICON, type Links } from "./copied-links.tsx";

/** A button that copies a link to the puzzle, and then offers it as a single page too. */
export default function SharePuzzle({ puzzle }: { puzzle: AnyPuzzle }): JSX.Element {
  const [links, setLinks] = useState<Links | null>(null);
  const [problem, setProblem] = useState("");
  const close = (): void => setLinks(null);
  const share = (): void => {
    setProblem("");
    copyLinks([puzzle]).then(setLinks, (error) => warn(error.message));
  };
  const savePage = (): void => {
    pageTemplate()
      .then((template) => singlePage(puzzle, template))
      .then((page) => download(`${fileStem(puzzle)}.html`, page, "text/html"))
      .catch((error) => setProblem(error.message));
  };
  return (
    <>
      <button type="button" class="button" onClick={share}>
        <Icon path={LINK_ICON} />
        Share puzzle
      </button>
      {/* Outside the closing panel, whose colours are its own. */}
      {links &&
        createPortal(
          <Dialog title="Share this puzzle" onClose={close}>
            <p>Whoever opens the link plays this very puzzle, from the start.</p>
            <CopiedLinks {...links} />
            {problem && (
              <p class="problem" role="alert">
                {problem}
              </p>
            )}
            <div class="row fill">
              <button type="button" class="button" onClick={savePage}>
                <Icon path={DOWNLOAD_ICON} />
                Single page
              </button>
              <button type="button" class="button primary" autofocus onClick={close}>
                Done
              </button>
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
