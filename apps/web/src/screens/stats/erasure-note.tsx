import type { JSX } from "preact";
import { isAtRisk } from "../../platform/lasting-storage.ts";
import { installer } from "../../platform/release.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";

function advice(canInstall: boolean): string[] {
  // Only Safari has `standalone`. Its Home Screen app is spared, but starts with no data.
  if ("standalone" in navigator) {
    return [
      t("This browser may erase your games if you stay away: Safari does so after seven days."),
      t(
        "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.",
      ),
    ];
  }
  return [
    t("This browser may erase your games if you stay away."),
    canInstall
      ? t("Install WordTangle, or export them, to keep them.")
      : t("Export them to be safe."),
  ];
}

/** Says what to do, for as long as the browser will not promise to keep the saves. */
export function ErasureNote(): JSX.Element | null {
  const { value: atRisk } = useAsync(isAtRisk, []);
  const install = installer.use();
  if (!atRisk) return null;
  return (
    <div class="row erasure-note">
      <p>{advice(Boolean(install)).join(" ")}</p>
      {install && (
        <button type="button" class="button" onClick={install}>
          {t("Install")}
        </button>
      )}
    </div>
  );
}
