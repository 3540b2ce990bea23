import { dailyId, InputError, isDate } from "@wordtangle/core";
import type { SavedGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { progress } from "../../platform/progress.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { formatDate, schedule, today } from "../../platform/schedule.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { SavedGameScreen } from "./saved-game.tsx";

/** A saved game that must be there. */
export async function findGame(id: string): Promise<SavedGame> {
  const game = await progress.find(id);
  if (game) return game;
  throw new InputError("That game is not saved on this device.");
}

async function openDaily([kind, date = ""]: readonly string[]) {
  if ((kind !== "tangle" && kind !== "jumble") || !isDate(date)) {
    throw new InputError("There is no such daily.");
  }
  const saved = await progress.find(dailyId(kind, date));
  if (!saved && date > today()) throw new InputError("That daily is not out yet.");
  // A game that has been begun holds its own puzzle, so it opens even without the schedule.
  const day = await schedule.get(date).catch((error) => (saved ? null : Promise.reject(error)));
  const notes = [formatDate(date), day?.difficulty, day?.rerun && "rerun"];
  return {
    game: saved ?? progress.begin(day![kind], { daily: date }),
    subtitle: notes.filter(Boolean).join(" · "),
  };
}

function useOpened(open: () => Promise<{ game: SavedGame }>): JSX.Element | null {
  const { value, error } = useAsync(open, []);
  if (error) return <ErrorPage message={error.message} />;
  return value ? <SavedGameScreen {...value} /> : null;
}

/** `#/daily/KIND/DATE`. The date is in the address, so a game that runs past midnight keeps it. */
export function DailyScreen({ args }: ScreenProps): JSX.Element | null {
  return useOpened(() => openDaily(args));
}

/** `#/game/ID`. */
export function GameScreen({ args }: ScreenProps): JSX.Element | null {
  return useOpened(async () => ({ game: await findGame(args[0]!) }));
}
