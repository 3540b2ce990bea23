import type { JSX } from "preact";
import { holdsAny } from "../../platform/database.ts";
import { mayBeErased } from "../../platform/lasting-storage.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";

/** Where the browser will not promise to keep the saves, points to Stats until the player has been. */
export function KeepSafe({ hasPlayed }: { hasPlayed: boolean }): JSX.Element | null {
  const { value: atRisk } = useAsync(
    async () => (hasPlayed || (await holdsAny("finished/"))) && mayBeErased(),
    [hasPlayed],
  );
  if (!atRisk) return null;
  return (
    <p class="muted center">
      {t("This browser may erase your games and practice if you stay away.")}{" "}
      <a href="#/stats/export">{t("Keep them safe")}</a>
    </p>
  );
}
