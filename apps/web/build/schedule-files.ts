import { createHash } from "node:crypto";
import { addDays, DAILY_KINDS } from "@wordtangle/core";
import { FIRST_DAILY } from "@wordtangle/io";
import { builtInSchedule, SCHEDULE_DAYS } from "@wordtangle/io/schedule";
import type { Plugin } from "vite";

const MODULE = "virtual:schedule";

/** Each day as JSON. The puzzles are checked here, so that a page needs no code to check them. */
function checkedDays(): Promise<string[]> {
  const schedule = builtInSchedule();
  return Promise.all(
    Array.from({ length: SCHEDULE_DAYS }, async (_, day) => {
      const daily = await schedule.get(addDays(FIRST_DAILY, day));
      const missing = DAILY_KINDS.find((kind) => !daily[kind]);
      if (missing) throw new Error(`data/${missing}-schedule.jsonl in io lacks ${daily.date}.`);
      return JSON.stringify(daily);
    }),
  );
}

/**
 * Publishes each day's puzzles as a file, and tells the app the names. They hold a hash of the whole
 * week, since a list of one hash for each day would weigh on the first load.
 */
export async function scheduleFiles({ namesOnly = false } = {}): Promise<Plugin> {
  const days = await checkedDays();
  const hashes = Array.from({ length: Math.ceil(days.length / 7) }, (_, week) => {
    const text = days.slice(7 * week, 7 * week + 7).join();
    return createHash("sha256").update(text).digest("hex").slice(0, 4);
  });
  const files = new Map(
    days.map((text, at) => [`days/${at}-${hashes[Math.floor(at / 7)]}.txt`, text]),
  );
  return {
    name: "schedule-files",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) =>
      id === `\0${MODULE}`
        ? `export const days = ${SCHEDULE_DAYS}, hashes = ${JSON.stringify(hashes)};`
        : null,
    generateBundle() {
      if (namesOnly) return;
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const day = files.get(request.url!.slice(1));
        if (day === undefined) next();
        else response.end(day);
      });
    },
  };
}
