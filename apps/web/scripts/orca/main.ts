// Plays the built app by ear, through Orca, and prints what was said. See docs/contributing.md.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHROMIUM, NO_BROWSER } from "../../test/find-browser.ts";
import { clockAt } from "../../test/page-scripts.ts";
import { requirePrograms, start, stopPrograms } from "../programs.ts";
import { serveApp } from "../serve.ts";
import { openDesktop, PROGRAMS } from "./desktop.ts";
import { playJumble } from "./jumble.ts";
import { SET_ROUTE } from "./knowledge.ts";
import { playByLantern } from "./lantern.ts";
import { takeLessons } from "./lessons.ts";
import { type Player, playerAt } from "./player.ts";
import { PRACTICE_ROUTE, practise } from "./practice.ts";
import { playSet } from "./set.ts";
import { isOrcaRunning, startOrca } from "./speech.ts";
import { playSpell, SPELL_ROUTE } from "./spell.ts";
import { playTangle } from "./tangle.ts";
import { playThread } from "./thread.ts";

type Visit = readonly [route: string, play: (player: Player, arrival: string) => Promise<void>];

/** Each is a first visit, in a desktop of its own. */
const VISITS: Record<string, Visit> = {
  tangle: ["", playTangle],
  lantern: ["", playByLantern],
  jumble: ["", playJumble],
  thread: ["", playThread],
  spell: [SPELL_ROUTE, playSpell],
  practice: [PRACTICE_ROUTE, practise],
  lessons: ["", takeLessons],
  set: [SET_ROUTE, playSet],
};

const BROWSER_FLAGS = [
  "--force-renderer-accessibility",
  "--no-first-run",
  "--disable-gpu",
  // Chromium's sandbox cannot start as root, and only the app's own pages can be reached.
  "--no-sandbox",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Hides the bar that warns of the flags above.
  "--test-type",
];

const LOADED = /Finished loading.*(Page has|banner.*heading level 1)|Focus mode/;

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(VISITS);
if (!names.every((name) => name in VISITS))
  refuse(`Choose from ${Object.keys(VISITS).join(", ")}.`);
requirePrograms({ ...PROGRAMS, orca: "orca", pgrep: "procps" });
const browser = CHROMIUM ?? refuse(NO_BROWSER);
if (isOrcaRunning())
  refuse("Orca runs only once for each user. Stop yours, or run this as another user.");

const site = await serveApp((html) =>
  html.replace("<head>", `<head><script>${clockAt()}</script>`),
);

async function visit(home: string, [route, play]: Visit): Promise<void> {
  const desktop = await openDesktop(home);
  const player = playerAt(desktop.press, startOrca(desktop));
  await player.hear(/Screen reader on/);
  start(desktop.env, browser, ...BROWSER_FLAGS, `--app=${site}${route}`);
  let arrival = await player.hear(LOADED);
  // A starting browser may report these out of order, and Orca then waits on the page for ever.
  while (/Finished loading(?!.*Finished).*Loading\./.test(arrival))
    arrival = await player.press("F5", LOADED);
  // Orca reads a new page aloud, and any other key that stopped it would lose its own answer.
  await player.press("Control_L", /control/);
  await play(player, arrival);
}

for (const name of names) {
  console.log(`\n# ${name}`);
  const home = await mkdtemp(join(tmpdir(), "wordtangle-orca-"));
  const fault = await visit(home, VISITS[name]!).catch((error: Error) => error);
  await stopPrograms();
  if (fault) {
    process.exitCode = 1;
    console.log(`FAILED ${name}: ${fault.message}\nOrca's log is in ${home}.`);
  } else {
    console.log(`Passed ${name}.`);
    await rm(home, { recursive: true });
  }
}
process.exit();
