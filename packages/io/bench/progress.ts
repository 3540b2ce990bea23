// Starting a game and the stats command against the number of games, and importing against release 1.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DAILY_KINDS, dailyId, isReleasedKind } from "@wordtangle/core";
import { Progress } from "@wordtangle/io";
import { folderStore } from "@wordtangle/io/node";
import { builtInSchedule } from "@wordtangle/io/schedule";
import { headerFor } from "../src/progress/export-file.ts";
import { playHistory } from "./history.ts";
import { release1 } from "./release-1.ts";
import { medians, timed, verdict } from "./timing.ts";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/cli.js", import.meta.url));
const UNPLAYED = "2040-01-01";
const root = mkdtempSync(join(tmpdir(), "wordtangle-bench-"));
// The variable adds about 200 ms to every process, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function command(cli: string, home: string, ...args: string[]): string {
  const options = { env: { ...env, WORDTANGLE_HOME: home }, stdio: "pipe" } as const;
  return String(execFileSync(process.execPath, [cli, ...args], options));
}

function homeWith(saves: Iterable<readonly [string, string]>): string {
  const home = mkdtempSync(join(root, "home-"));
  for (const [key, text] of saves) {
    mkdirSync(dirname(join(home, key)), { recursive: true });
    writeFileSync(join(home, key), text);
  }
  return home;
}

async function timeStartAndStats(): Promise<void> {
  const { saves } = await playHistory(10_300);
  const finished = [...saves].filter(([key]) => key.startsWith("finished/")).slice(-10_000);
  const homes = [homeWith([]), homeWith(finished)];
  const { tangle } = await builtInSchedule().get(UNPLAYED);
  const start = (home: string) => {
    const progress = new Progress(folderStore(home), { warn: console.error });
    return timed(async () => {
      await progress.unfinished();
      const found = await progress.find(dailyId("tangle", UNPLAYED));
      return found ?? progress.begin(tangle, { daily: UNPLAYED });
    });
  };
  // The margin allows for noise in the timing, and no more.
  const starts = await medians(501, homes.map(start));
  verdict("Start with 10,000 finished games / with none", starts, 1.2);

  const stats = homes.map((home) => timed(() => command(CLI, home, "stats")));
  verdict("The first `stats`, which builds the summary / with none", await medians(1, stats));
  verdict("`stats` with 10,000 games / with none", await medians(15, stats), 3);
}

async function timeImport(): Promise<void> {
  const commands = [release1(), CLI];
  const { saves } = await playHistory(8_000, DAILY_KINDS.filter(isReleasedKind));
  const file = join(root, "export.jsonl");
  writeFileSync(file, [headerFor(saves.size), ...saves.values(), ""].join("\n"));
  const importing = (cli: string) =>
    timed(() => {
      const { added } = JSON.parse(command(cli, homeWith([]), "import", file, "--json"));
      if (added !== 8_000) throw new Error(`${cli} imported only ${added} saves.`);
    });
  verdict("Import of 8,000 saves / release 1's", await medians(3, commands.map(importing)), 1 / 3);
}

try {
  await timeStartAndStats();
  await timeImport();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(root, { recursive: true });
}
