/** Does something once, and says how many milliseconds it took. */
export type Timed = () => Promise<number>;

/** Times the whole of a task. */
export function timed(task: () => unknown): Timed {
  return async () => {
    const began = performance.now();
    await task();
    return performance.now() - began;
  };
}

/** The median time of each task, taking turns so that all meet the same conditions. */
export async function medians(runs: number, tasks: readonly Timed[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, task] of tasks.entries()) times[at]!.push(await task());
  }
  return times.map((list) => list.sort((a, b) => a - b)[runs >> 1]!);
}

/** Prints a time as a multiple of its baseline, and fails the run if that is over `most`. */
export function verdict(name: string, [base, time]: readonly number[], most?: number): void {
  const ratio = time! / base!;
  const figures = `${ratio.toFixed(2)}× (${time!.toFixed(2)} ms against ${base!.toFixed(2)} ms)`;
  const missed = most !== undefined && ratio > most;
  const target = most === undefined ? "" : `; at most ${most}× ${missed ? "MISSED" : "met"}`;
  console.log(`${name}: ${figures}${target}`);
  if (missed) process.exitCode = 1;
}
