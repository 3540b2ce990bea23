// Years of one player's games, as the app itself would have saved them.
import {
  addDays,
  DAILY_KINDS,
  type DailyKind,
  directionBetween,
  type GameMove,
  type GamePuzzle,
  restoreGame,
  SeededRandom,
  solveJumble,
  solveThread,
  traceAnswers,
} from "@wordtangle/core";
import { FIRST_DAILY, GameSaver } from "@wordtangle/io";
import { builtInSchedule } from "@wordtangle/io/schedule";

/** A player's saves by key, and the day of the last. */
export interface History {
  readonly saves: ReadonlyMap<string, string>;
  readonly lastDay: string;
}

/** Says yes once in so many times. */
type Chance = (times: number) => boolean;

const MINUTE = 60_000;

/** The moves that win each game, with a player's slips among them. */
const WINS: { [K in DailyKind]: (puzzle: GamePuzzle<K>, oneIn: Chance) => GameMove<K>[] } = {
  thread(puzzle, oneIn) {
    const { words, thread } = solveThread(puzzle);
    const moves = words.map((path): GameMove<"thread"> => ({ type: "trace", path }));
    const played = moves.toSpliced(oneIn(2) ? 2 : 4, 0, { type: "pull", path: thread });
    return oneIn(4) ? [{ type: "hint", clue: 0 }, ...played] : played;
  },
  tangle(puzzle, oneIn) {
    const steps = traceAnswers(puzzle).flatMap(({ path }) =>
      path!.slice(1).map((cell, at) => directionBetween(path![at]!, cell)!),
    );
    const moves = steps.map((direction) => ({ type: "step", direction }) as const);
    return puzzle.undos !== 0 && oneIn(2) ? [moves[0]!, { type: "undo" }, ...moves] : moves;
  },
  jumble({ scrambled, solution, rules }, oneIn) {
    const { steps } = solveJumble(scrambled, solution, rules);
    const moves = steps.map((step) => ({ type: "step", step }) as const);
    return moves.length > 1 && oneIn(2) ? [moves[0]!, { type: "undo" }, ...moves] : moves;
  },
};

function winOf<K extends DailyKind>(kind: K, puzzle: GamePuzzle<K>, oneIn: Chance): GameMove<K>[] {
  return WINS[kind](puzzle, oneIn);
}

/**
 * Each day's dailies and one game more, until `games` are stored. One game in 20 is given up half
 * way, and one in 50 is left unfinished. The last week's are all won, so every streak is alive.
 */
export async function playHistory(
  games: number,
  kinds: readonly DailyKind[] = DAILY_KINDS,
): Promise<History> {
  const random = new SeededRandom("history");
  const oneIn: Chance = (times) => random.getRandomInteger(times) === 0;
  const saves = new Map<string, string>();
  const store = {
    entries: async () => [],
    write: async (key: string, text: string) => void saves.set(key, text),
    remove: async () => {},
  };
  let [time, lastDay] = [0, FIRST_DAILY];
  const saver = new GameSaver(store, { warn: console.error, now: () => (time += 3 * MINUTE) });
  const schedule = builtInSchedule();
  const perDay = kinds.length + 1;
  for (let count = 0; count < games; count++) {
    const [day, turn] = [Math.floor(count / perDay), count % perDay];
    lastDay = addDays(FIRST_DAILY, day);
    if (turn === 0) time = Date.parse(`${lastDay}T09:00`);
    const daily = turn < kinds.length ? lastDay : undefined;
    const kind = kinds[turn] ?? kinds[day % kinds.length]!;
    const { puzzle } = await schedule.puzzle(kind, daily ?? addDays(lastDay, 100));
    const win = winOf(kind, puzzle, oneIn);
    const half = win.slice(0, win.length >> 1);
    let moves: GameMove[] = win;
    if (games - count > 7 * perDay) {
      if (oneIn(50)) moves = half;
      else if (oneIn(20)) moves = [...half, { type: "give-up" }];
    }
    await saver.begin(puzzle, { playthrough: restoreGame({ puzzle, moves }), daily }).save();
  }
  return { saves, lastDay };
}
