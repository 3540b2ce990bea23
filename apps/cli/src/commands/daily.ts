import { InputError, type Kind, localDate } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import { builtInSchedule } from "@wordtangle/io/schedule";
import type { Modes } from "../output/modes.ts";
import { warn } from "../output/streams.ts";
import { playOne, Session } from "../play/session.ts";

interface Options extends Modes {
  readonly game?: Kind;
  readonly date?: string;
  readonly again?: boolean;
}

export async function daily(options: Options): Promise<void> {
  const { game: kind = "tangle", date = localDate(Date.now()) } = options;
  if (options.lantern && !takesLantern({ kind }) && !options.fromMenu) {
    throw new InputError("--lantern is for WordTangle.");
  }
  const schedule = builtInSchedule();
  const { difficulty, rerun } = await schedule.peek(date);
  const level = [difficulty, rerun && "rerun", options.again && "practice"]
    .filter(Boolean)
    .join(" · ");
  const load = async () => (await schedule.puzzle(kind, date)).puzzle;
  if (options.again) return playOne({ ...options, practisedDate: date }, await load(), level);

  const session = new Session(options);
  const game = await session.progress.openDaily(kind, date, load);
  // The menu has already offered to play it again.
  if (game.playthrough.getStatus() !== "playing" && !options.fromMenu) {
    warn("You have finished this daily. Add --again to play it for practice.");
  }
  if (game.context?.level !== level) await session.progress.setContext(game.record.id, { level });
  await session.play(game, level);
  await session.close();
}
