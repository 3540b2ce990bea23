import {
  type Difficulty,
  daysBetween,
  InputError,
  isDate,
  type JumblePuzzle,
  type TanglePuzzle,
} from "@wordtangle/core";
import { loadPuzzle, parseJson } from "../stored-puzzle.ts";
import { quoted } from "../text/printable.ts";

/** The date of the first daily. */
export const FIRST_DAILY = "2026-12-01";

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
    if (!isDate(date))
      throw new InputError(`${quoted(date)} is not a date such as ${FIRST_DAILY}.`);
    const day = daysBetween(FIRST_DAILY, date);
    if (day < 0)
      throw new InputError(`There is no daily for ${date}: they begin on ${FIRST_DAILY}.`);
    // Reruns go round in whole weeks, so that Monday stays easy.
    const source = day < this.#days ? day : day % (this.#days - (this.#days % 7));
    const week = await this.#readWeek(Math.floor(source / 7));
    const stored = parseJson(week.split("\n")[source % 7] ?? "") as Partial<Daily>;
    return {
      date,
      difficulty: stored.difficulty!,
      rerun: source !== day || stored.rerun === true,
      tangle: loadPuzzle(stored.tangle) as TanglePuzzle,
      jumble: loadPuzzle(stored.jumble) as JumblePuzzle,
    };
  }
}
