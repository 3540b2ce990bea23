import "../../ui/link-button.css";
import { groupCodes } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t, tn } from "../../ui/words.ts";
import { CopyBox } from "../share/copy-box.tsx";
import { QrCode } from "../share/qr-code.tsx";
import type { Keeper } from "./keeper.ts";

/** On a shared device, the results of all who used it, to be scanned at once. */
export function Everyone({ keeper, home }: { keeper: Keeper; home?: string }): JSX.Element | null {
  const { value: runs = [] } = useAsync(async () => keeper.everyone?.(), []);
  const [page, setPage] = useState<number>();
  if (runs.length < 2) return null;
  const title = tn("One code for 1 pupil", "One code for {count} pupils", {
    count: runs.length,
  });
  const codes = page === undefined ? [] : groupCodes(runs, home);
  const close = (): void => setPage(undefined);
  return (
    <>
      <button type="button" class="tool everyone" onClick={() => setPage(0)}>
        {title}
      </button>
      {page !== undefined && (
        <Dialog title={title} onClose={close}>
          <QrCode text={codes[page]!} label={title} />
          {codes.length > 1 && (
            <button
              type="button"
              class="button primary"
              onClick={() => setPage((page + 1) % codes.length)}
            >
              {t("Part {part} of {parts}: show the next", { part: page + 1, parts: codes.length })}
            </button>
          )}
          <details class="other-ways">
            <summary>{t("Or copy the codes")}</summary>
            <CopyBox
              label={t("Their codes")}
              text={groupCodes(runs).join("\n")}
              action={t("Copy codes")}
            />
          </details>
          <button type="button" class="button" onClick={close}>
            {t("Close")}
          </button>
        </Dialog>
      )}
    </>
  );
}
