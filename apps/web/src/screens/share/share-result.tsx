import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../../ui/copy.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";

/** Buttons that share or copy a result. */
export function ShareResult({ text }: { text: string }): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => setCopied(await copyText(text));
  const share = (): Promise<void> =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      <div class="row fill">
        {"share" in navigator && (
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" />
            {t("Share")}
          </button>
        )}
        <button type="button" class="button primary" onClick={copy}>
          <Icon path="M9 9h11v11H9zM5 15H4V4h11v1" />
          {t("Copy result")}
        </button>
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
