import { createHash } from "node:crypto";
import { addDays } from "@wordtangle/core";
import { FIRST_DAILY } from "@wordtangle/io";
import { builtInSchedule, SCHEDULE_DAYS } from "@wordtangle/io/schedule";
import type { Plugin } from "vite";

const MODULE = "virtual:schedule";

/** Each week as JSON. The puzzles are checked here, so that a page needs no code to check them. */
async function checkedWeeks(): Promise<string[]> {
  const schedule = builtInSchedule();
  const days = await Promise.all(
    Array.from({ length: SCHEDULE_DAYS }, (_, day) => schedule.get(addDays(FIRST_DAILY, day))),
  );
  return Array.from({ length: Math.ceil(days.length / 7) }, (_, week) =>
    JSON.stringify(days.slice(7 * week, 7 * week + 7)),
  );
}

/** Publishes each week of dailies as a file named after its contents, and tells the app the names. */
export async function scheduleFiles(): Promise<Plugin> {
  const weeks = await checkedWeeks();
  const hashes = weeks.map((week) => createHash("sha256").update(week).digest("hex").slice(0, 6));
  const files = new Map(weeks.map((text, at) => [`weeks/${at}-${hashes[at]}.txt`, text]));
  return {
    name: "schedule-files",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) =>
      id === `\0${MODULE}`
        ? `export const days = ${SCHEDULE_DAYS}, hashes = ${JSON.stringify(hashes)};`
        : null,
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const week = files.get(request.url!.slice(1));
        if (week === undefined) next();
        else response.end(week);
      });
    },
  };
}
