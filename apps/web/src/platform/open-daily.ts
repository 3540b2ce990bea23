import { type DailyKind, InputError } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { inTime } from "../ui/in-time.ts";
import { t } from "../ui/words.ts";
import { formatDate } from "./clock.ts";
import { ifAnySaves, saver } from "./saver.ts";
import { dailyOf } from "./schedule.ts";

/** A daily as it was left, or else a new game of it. */
export async function openDaily(kind: DailyKind, date: string, today: string): Promise<KeptGame> {
  const load = async () => {
    if (date > today) {
      throw new InputError(
        t("That daily is not out yet. It opens when {date} begins where you are.", {
          date: formatDate(date, { dateStyle: "full" }),
        }),
      );
    }
    return (await dailyOf(date))[kind];
  };
  const saves = await ifAnySaves(() => import("./progress.ts"));
  return inTime(
    saves ? saves.progress.openDaily(kind, date, load) : saver.beginDaily(await load(), date),
  );
}
