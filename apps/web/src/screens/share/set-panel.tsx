import type { GameSet } from "@wordtangle/core";
import { tooLongToScan } from "@wordtangle/io/qr";
import { scormPackage } from "@wordtangle/io/scorm";
import { LONGEST_POST, setPage, tooLongToPost } from "@wordtangle/io/sets";
import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { linksStayHere, linkTo } from "../../platform/address.ts";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem, pageTemplate } from "../../platform/files.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";
import { CopyBox } from "./copy-box.tsx";
import { WHITEBOARD_ICON } from "./icons.ts";
import { QrCode } from "./qr-code.tsx";

/** Every way to get a set to pupils, given the set and its code. */
export default function SetPanel({ set, code }: { set: GameSet; code: string }): JSX.Element {
  const link = linkTo(`#/s/${code}`);
  return (
    <div class="stack set-panel">
      <CopyBox label={t("Link for pupils")} text={link} action={t("Copy link")} />
      {linksStayHere() && (
        <p class="problem">
          {t(
            "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.",
          )}
        </p>
      )}
      {tooLongToPost(link) && (
        <p class="problem">
          {t(
            "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.",
            { length: link.length, limit: LONGEST_POST },
          )}
        </p>
      )}
      {!tooLongToScan(link) ? (
        <SetQr title={titleOfSet(set)} link={link} />
      ) : (
        <p class="problem">
          {t(
            "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.",
          )}
        </p>
      )}
      <div class="row fill">
        <a class="button" href={linkTo(`#/projector/${code}`)} target="_blank" rel="noopener">
          <Icon path={WHITEBOARD_ICON} />
          {t("Whiteboard")}
        </a>
        <a class="button" href={link} target="_blank" rel="noopener">
          {t("Try it as a pupil")}
        </a>
      </div>
      <Downloads set={set} isNeeded={linksStayHere() || tooLongToPost(link)} />
    </div>
  );
}

/** A link’s QR code, and a button that fills the screen with it. */
export function SetQr({ title, link }: { title: string; link: string }): JSX.Element {
  const [large, setLarge] = useState(false);
  const code = <QrCode text={link} label={t("QR code of the link")} />;
  const close = (): void => setLarge(false);
  return (
    <>
      {code}
      <button type="button" class="button" onClick={() => setLarge(true)}>
        <Icon path="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" />
        {t("Show the QR code full size")}
      </button>
      {large &&
        createPortal(
          <div class="full-qr">
            <Dialog title={title} onClose={close}>
              {code}
              <p>{t("Point your camera at the code.")}</p>
              <button type="button" class="button" onClick={close}>
                {t("Close")}
              </button>
            </Dialog>
          </div>,
          document.body,
        )}
    </>
  );
}

/** The set as files, folded away unless the link will not do. */
function Downloads({ set, isNeeded }: { set: GameSet; isNeeded: boolean }): JSX.Element {
  const task = useTask();
  const save = (ending: string, type: string, make: typeof setPage | typeof scormPackage): void =>
    task.run(async () =>
      download(fileStem(set.title) + ending, make(set, await pageTemplate()), type),
    );
  return (
    <details class="set-files" open={isNeeded}>
      <summary>{t("For Moodle, Canvas or no internet")}</summary>
      <button
        type="button"
        class="button"
        onClick={() => save("-scorm.zip", "application/zip", scormPackage)}
      >
        <Icon path={DOWNLOAD_ICON} />
        {t("SCORM package")}
      </button>
      <p class="muted">
        {t(
          "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.",
        )}
      </p>
      <button type="button" class="button" onClick={() => save(".html", "text/html", setPage)}>
        <Icon path={DOWNLOAD_ICON} />
        {t("Single page")}
      </button>
      <p class="muted">
        {t(
          "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.",
        )}
      </p>
      {task.problem}
    </details>
  );
}
