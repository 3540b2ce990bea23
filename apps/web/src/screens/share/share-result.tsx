import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../../ui/copy.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { COPY_ICON } from "./icons.ts";

/** Buttons that share or copy a result. With a `label` there is one, which shares where it can. */
export function ShareResult({ text, label }: { text: string; label?: string }): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => setCopied(await copyText(text));
  const share = (): Promise<void> =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const canShare = "share" in navigator;
  return (
    <>
      <div class="row fill">
        {canShare && (
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" />
            {label ?? t("Share")}
          </button>
        )}
        {!(canShare && label) && (
          <button type="button" class="button primary" onClick={copy}>
            <Icon path={COPY_ICON} />
            {label ?? t("Copy result")}
          </button>
        )}
      </div>
      <div role="status" class="result-copy">
        {copied !== undefined && (
          <>
            <p>{copied ? t("Copied, with no spoilers:") : t("Select this text to copy it:")}</p>
            <pre>{text}</pre>
          </>
        )}
      </div>
    </>
  );
}
