import {
  DAILY_KINDS,
  type Difficulty,
  type GamePuzzle,
  isReleasedKind,
  type JumblePuzzle,
  type Kind,
  requireChoice,
  type TanglePuzzle,
  type ThreadPuzzle,
} from "@wordtangle/core";
import { parseJson } from "../formats/fields.ts";
import { loadFormat } from "../formats/format.ts";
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
  /** Every day of the built-in schedule has one. */
  readonly thread?: ThreadPuzzle;
}

/** A day as the schedule holds it. Its puzzles are unchecked, and only fit to be announced. */
export interface DailyOutline extends Pick<Daily, "date" | "difficulty" | "rerun"> {
  readonly puzzles: { readonly [K in Kind]?: Omit<GamePuzzle<K>, "grid"> };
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
    const { puzzles, ...day } = await this.peek(date);
    // A schedule made for the first release has only its two games.
    const kinds = DAILY_KINDS.filter((kind) => isReleasedKind(kind) || puzzles[kind]);
    const loaded = await Promise.all(
      kinds.map(async (kind) => [kind, (await loadFormat(kind)).loadPuzzle(puzzles[kind])]),
    );
    return { ...day, ...Object.fromEntries(loaded) };
  }

  /** One game's puzzle of a date, loading the rules of that game alone. Throws as `get` does. */
  async puzzle<K extends Kind>(
    kind: K,
    date: string,
  ): Promise<Omit<DailyOutline, "puzzles"> & { readonly puzzle: GamePuzzle<K> }> {
    requireChoice("a daily's game", kind, DAILY_KINDS);
    const [{ puzzles, ...day }, format] = await Promise.all([this.peek(date), loadFormat(kind)]);
    return { ...day, puzzle: format.loadPuzzle(puzzles[kind]) };
  }

  /** Enough of a date to announce it, loading no game's rules. Throws as `get` does. */
  async peek(date: string): Promise<DailyOutline> {
    const place = placeInSchedule(date, this.#days);
    const week = await this.#readWeek(place.week);
    const { difficulty, rerun, ...puzzles } = Object(parseJson(week.split("\n")[place.day] ?? ""));
    return { date, difficulty, rerun: place.rerun || rerun === true, puzzles };
  }
}
