// Takes the built app through the tour in Firefox or WebKit. See docs/contributing.md.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stopPrograms } from "../programs.ts";
import { serveApp } from "../serve.ts";
import { firefox } from "./firefox.ts";
import { pageOf, watched } from "./page.ts";
import { TOUR } from "./tour.ts";
import { webkit } from "./webkit.ts";

/** A tour that passes takes well under one. */
const MOST_MINUTES = 6;

const name = process.argv[2] ?? "";
const launch = new Map(Object.entries({ firefox, webkit })).get(name);
if (!launch) throw new Error("Name an engine: firefox or webkit.");
const folder = await mkdtemp(join(tmpdir(), `wordtangle-${name}-`));
const home = join(folder, "home");

const tour = async (): Promise<void> => {
  const site = await serveApp(watched);
  const browser = await launch(home);
  const page = pageOf(browser, folder);
  console.log(`${name} ${browser.version} at ${await page.size()}. Screenshots are in ${folder}.`);
  for (const [stop, visit] of Object.entries(TOUR)) {
    try {
      await visit(page, site, folder);
    } catch (error) {
      await page.photograph(`${stop}-failed`).catch(() => {});
      throw error;
    }
  }
};

const timeLimit = async (): Promise<never> => {
  await sleep(MOST_MINUTES * 60_000);
  throw new Error(`The tour took more than ${MOST_MINUTES} minutes.`);
};

try {
  await Promise.race([tour(), timeLimit()]);
} catch (error) {
  process.exitCode = 1;
  console.log(`FAILED ${name}`, error);
  console.log(await readFile(join(home, "errors.log"), "utf8").catch(() => ""));
}
await stopPrograms();
await rm(home, { recursive: true, force: true, maxRetries: 5 });
process.exit();
