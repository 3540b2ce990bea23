import { type GameSet, messageOf } from "@wordtangle/core";
import { tooLongToScan } from "@wordtangle/io/qr";
import { scormPackage } from "@wordtangle/io/scorm";
import { encodeSetCode, LONGEST_POST, setPage, tooLongToPost } from "@wordtangle/io/sets";
import { createPortal, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { linksStayHere, linkTo } from "../../platform/address.ts";
import { DOWNLOAD_ICON, download } from "../../platform/download.ts";
import { fileStem, pageTemplate } from "../../platform/files.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { say, sayError } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";
import { CopyBox } from "./copy-box.tsx";
import { QrCode } from "./qr-code.tsx";

/** Every way to get a set to pupils. The host gives it a heading. */
export default function SetPanel({ set }: { set: GameSet }): JSX.Element {
  const { code, refusal } = useMemo(() => {
    try {
      return { code: encodeSetCode(set) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }, [set]);
  if (refusal) {
    return (
      <p class="problem" role="alert">
        {say(refusal)}
      </p>
    );
  }
  const link = linkTo(`#/s/${code}`);
  const scans = !tooLongToScan(link);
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
      {scans ? (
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
          <Icon path="M3 4h18v12H3zm9 12v4m-4 0h8" />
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

/** They are folded away unless the link will not do. */
function Downloads({ set, isNeeded }: { set: GameSet; isNeeded: boolean }): JSX.Element {
  const [failure, setFailure] = useState("");
  const saver =
    (ending: string, type: string, make: typeof setPage | typeof scormPackage) => (): void => {
      setFailure("");
      pageTemplate()
        .then((template) => download(fileStem(set.title) + ending, make(set, template), type))
        .catch((error) => setFailure(sayError(error)));
    };
  return (
    <details class="set-files" open={isNeeded}>
      <summary>{t("For Moodle, Canvas or no internet")}</summary>
      <button
        type="button"
        class="button"
        onClick={saver("-scorm.zip", "application/zip", scormPackage)}
      >
        <Icon path={DOWNLOAD_ICON} />
        {t("SCORM package")}
      </button>
      <p class="muted">
        {t(
          "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.",
        )}
      </p>
      <button type="button" class="button" onClick={saver(".html", "text/html", setPage)}>
        <Icon path={DOWNLOAD_ICON} />
        {t("Single page")}
      </button>
      <p class="muted">
        {t(
          "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.",
        )}
      </p>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
    </details>
  );
}
