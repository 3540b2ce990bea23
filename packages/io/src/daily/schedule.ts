import type { Difficulty, JumblePuzzle, TanglePuzzle } from "@wordtangle/core";
import { loadPuzzle, parseJson } from "../stored-puzzle.ts";
import { placeInSchedule } from "./place.ts";

export { FIRST_DAILY } from "./place.ts";

/** One day's puzzles. */
export interface Daily {
  readonly date: string;
  readonly difficulty: Difficulty;
  /** The date lies past the schedule's end, and repeats an earlier day. Tell the player. */
  readonly rerun: boolean;
  /** Titled with the day's theme. */
  readonly tangle: TanglePuzzle;
  readonly jumble: JumblePuzzle;
}

/** The dailies, read a week at a time so that a page fetches only what it needs. */
export class Schedule {
  readonly #days: number;
  readonly #readWeek: (week: number) => string | Promise<string>;

  /** `readWeek` gives one item of `SCHEDULE_WEEKS`, and `days` is `SCHEDULE_DAYS`. */
  constructor(days: number, readWeek: (week: number) => string | Promise<string>) {
    this.#days = days;
    this.#readWeek = readWeek;
  }

  /** The puzzles of a date written YYYY-MM-DD. Throws an `InputError` before the first daily. */
  async get(date: string): Promise<Daily> {
    const place = placeInSchedule(date, this.#days);
    const week = await this.#readWeek(place.week);
    const stored = parseJson(week.split("\n")[place.day] ?? "") as Partial<Daily>;
    return {
      date,
      difficulty: stored.difficulty!,
      rerun: place.rerun || stored.rerun === true,
      tangle: loadPuzzle(stored.tangle) as TanglePuzzle,
      jumble: loadPuzzle(stored.jumble) as JumblePuzzle,
    };
  }
}
