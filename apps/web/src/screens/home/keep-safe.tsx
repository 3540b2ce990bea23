import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayBeErased, noteToldOfErasure } from "../../platform/lasting-storage.ts";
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

/** Where the browser will not promise to keep the saves, says so until the player answers. */
export function KeepSafe(): JSX.Element | null {
  const [answered, setAnswered] = useState(false);
  const { value: atRisk } = useAsync(mayBeErased, []);
  const install = installer.use();
  if (!atRisk || answered) return null;
  const answer = (): void => {
    noteToldOfErasure();
    setAnswered(true);
  };
  return (
    <section class="keep-safe" aria-label={t("Keeping your games")}>
      <p class="muted">{advice(Boolean(install)).join(" ")}</p>
      <div class="row fill">
        {install && (
          <button type="button" class="button" onClick={() => install().finally(answer)}>
            {t("Install")}
          </button>
        )}
        <a class="button" href="#/stats/export">
          {t("Export")}
        </a>
        <button type="button" class="button" onClick={answer}>
          {t("Got it")}
        </button>
      </div>
    </section>
  );
}
