// Starting a game and the stats command against the number of finished games, and importing
// against release 1's way of doing it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { dailyId, directionBetween, traceAnswers } from "@wordtangle/core";
import { exportProgress, importProgress, Progress } from "@wordtangle/io";
import { folderStore } from "@wordtangle/io/node";
import { builtInSchedule } from "@wordtangle/io/schedule";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/cli.js", import.meta.url));
const DATE = "2026-12-25";
const { tangle } = await builtInSchedule().get(DATE);
const moves = traceAnswers(tangle).flatMap(({ path }) =>
  path!
    .slice(1)
    .map((cell, at) => ({ type: "step", direction: directionBetween(path![at]!, cell)! }) as const),
);
const root = mkdtempSync(join(tmpdir(), "wordtangle-bench-"));
const options = { warn: console.error };

async function homeWith(games: number): Promise<Progress> {
  const folder = join(root, String(games));
  // Filled without waiting for the disk after each game, which would take minutes.
  const write = async (key: string, text: string): Promise<void> => {
    mkdirSync(dirname(join(folder, key)), { recursive: true });
    writeFileSync(join(folder, key), text);
  };
  const filler = new Progress({ ...folderStore(folder), write }, options);
  for (let count = 0; count < games; count++) {
    const game = filler.begin(tangle);
    if (game.playthrough.kind === "tangle") game.playthrough.replay(moves);
    await game.save();
  }
  return new Progress(folderStore(folder), options);
}

/** The median time of each task, taking turns so that all meet the same conditions. */
async function medians(runs: number, tasks: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, task] of tasks.entries()) {
      const began = performance.now();
      await task();
      times[at]!.push(performance.now() - began);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[runs >> 1]!);
}

function verdict(name: string, [base, time]: number[], most: number): void {
  const ratio = time! / base!;
  const figures = `${ratio.toFixed(2)}× (${time!.toFixed(2)} ms against ${base!.toFixed(2)} ms)`;
  console.log(`${name}: ${figures}; at most ${most}× ${ratio <= most ? "met" : "MISSED"}`);
  if (ratio > most) process.exitCode = 1;
}

const start = (progress: Progress) => async () => {
  await progress.unfinished();
  return (await progress.find(dailyId("tangle", DATE))) ?? progress.begin(tangle, { daily: DATE });
};
// The variable adds about 200 ms to every process, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const stats = (games: number) => async () =>
  execFileSync(process.execPath, [CLI, "stats"], {
    env: { ...env, WORDTANGLE_HOME: join(root, String(games)) },
  });

const [none, tenThousand] = [await homeWith(0), await homeWith(10_000)];
// The margin allows for noise in the timing, and no more.
verdict(
  "Start with 10,000 finished games / with none",
  await medians(501, [start(none), start(tenThousand)]),
  1.2,
);
verdict("`stats` with 10,000 games / with none", await medians(7, [stats(0), stats(10_000)]), 3);

const { text } = await exportProgress(await homeWith(8_000));
// Without a store's optional methods, each save is looked up and flushed alone, as in release 1.
const importing = (shortcuts: boolean) => () => {
  const store = folderStore(mkdtempSync(join(root, "import-")));
  const { entries, write, remove } = store;
  return importProgress(
    new Progress(shortcuts ? store : { entries, write, remove }, options),
    text,
  );
};
verdict(
  "Import of 8,000 saves / one at a time",
  await medians(1, [importing(false), importing(true)]),
  0.2,
);
rmSync(root, { recursive: true });
