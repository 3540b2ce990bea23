import { SeededRandom } from "@wordtangle/core";

const FULL = process.env.WORDTANGLE_FULL === "1";
const MOST_FAILURES = 20;

/** Long enough for a full run on a busy machine. */
export const TIMEOUT = FULL ? 3_600_000 : 120_000;

export class Dice extends SeededRandom {
  below(max: number) {
    return this.getRandomInteger(max);
  }

  oneIn(odds: number) {
    return this.below(odds) === 0;
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)]!;
  }
}

/**
 * Runs `full` seeded cases when WORDTANGLE_FULL=1, and a hundredth of them otherwise. Returns the
 * share of the cases that had each outcome.
 */
export async function run(
  name: string,
  full: number,
  attempt: (dice: Dice) => string | Promise<string>,
) {
  const cases = FULL ? full : full / 100;
  const counts: Record<string, number> = {};
  const failures: Error[] = [];
  for (let index = 0; index < cases && failures.length < MOST_FAILURES; index++) {
    const seed = `${name} ${index}`;
    try {
      const outcome = await attempt(new Dice(seed));
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    } catch (cause) {
      failures.push(new Error(`The case with the seed "${seed}" failed.`, { cause }));
    }
  }
  if (FULL) console.info(name, cases, counts);
  if (failures.length > 0) throw new AggregateError(failures, `${name} failed.`);
  return (outcome: string) => (counts[outcome] ?? 0) / cases;
}
