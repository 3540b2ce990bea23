import { dailyId, type GameKind, localDate } from "@wordtangle/core";
import { builtInSchedule } from "@wordtangle/io/schedule";
import type { Modes } from "../output/modes.ts";
import { warn } from "../output/streams.ts";
import { playOne } from "../play/session.ts";

interface Options extends Modes {
  readonly game?: GameKind;
  readonly date?: string;
  readonly again?: boolean;
  /** The menu has offered practice already. */
  readonly fromMenu?: boolean;
}

export async function daily(options: Options): Promise<void> {
  const { game: kind = "tangle", date = localDate(Date.now()) } = options;
  const day = await builtInSchedule().get(date);
  const note = [day.difficulty, day.rerun && "rerun", options.again && "practice"];
  await playOne(
    options,
    async (progress) => {
      if (options.again) return progress.begin(day[kind]);
      const begun = await progress.find(dailyId(kind, date));
      if (begun && begun.playthrough.getStatus() !== "playing" && !options.fromMenu) {
        warn("You have finished this daily. Add --again to play it for practice.");
      }
      return begun ?? progress.begin(day[kind], { daily: date });
    },
    note.filter(Boolean).join(" · "),
  );
}
