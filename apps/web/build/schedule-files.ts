import { createHash } from "node:crypto";
import { SCHEDULE_DAYS, SCHEDULE_WEEKS } from "@wordtangle/io/schedule";
import type { Plugin } from "vite";

const MODULE = "virtual:schedule";

/** Publishes each week of dailies as a file named after its contents, and tells the app the names. */
export function scheduleFiles(): Plugin {
  const hashes = SCHEDULE_WEEKS.map((week) =>
    createHash("sha256").update(week).digest("hex").slice(0, 6),
  );
  const files = new Map(SCHEDULE_WEEKS.map((text, at) => [`weeks/${at}-${hashes[at]}.txt`, text]));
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
