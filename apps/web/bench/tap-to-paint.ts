// Taps or types each word in the app and then on a bare page, so that both meet the same machine.
import { setTimeout as sleep } from "node:timers/promises";
import { type Cell, newSpell } from "@wordtangle/core";
import { encodeShareCode } from "@wordtangle/io";
import { WIDE } from "../test/puzzles.ts";
import { launchSite, type Site } from "../test/site.ts";
import { BARE_FIELD, BARE_TAPS } from "./bare-pages.ts";
import {
  type BenchGame,
  cellSelector,
  chosen,
  GAME_NAMES,
  gameNamed,
  openBare,
  openGame,
  Phone,
  SLOWDOWN,
} from "./boards.ts";
import { type Timed, type Timing, watchPress } from "./watch-press.ts";

/** The most that each may take, as a multiple of the bare page's time. */
const TARGETS = { tap: 1.8, lastTap: 2.5, key: 1.5 };
const PLAYS = 3;
/** A quick player's pace, in milliseconds. */
const BETWEEN_TAPS = 150;
const HELD = 60;

/** Taps each cell. The last tap is over when the page matches `ending`, if that is given. */
async function tapOut(phone: Phone, cells: readonly Cell[], ending?: string): Promise<Timing[]> {
  const points = await phone.centres(cells);
  const timings: Timing[] = [];
  await phone.slowly(async () => {
    for (const [at, cell] of cells.entries()) {
      const selected = `${cellSelector(cell)}[aria-selected=true]`;
      await phone.page.evaluate(watchPress, (at === cells.length - 1 && ending) || selected);
      await sleep(BETWEEN_TAPS);
      await phone.touch("touchStart", points[at]!);
      await sleep(HELD);
      await phone.touch("touchEnd");
      await sleep(HELD);
      timings.push(await phone.page.evaluate(() => (window as Timed).timing));
    }
  });
  await phone.settle();
  return timings;
}

/** Types each letter into the field that has the focus. */
async function typeOut(phone: Phone, word: string): Promise<Timing[]> {
  const { page } = phone;
  const timings: Timing[] = [];
  await phone.slowly(async () => {
    for (const letter of word) {
      await page.evaluate(watchPress, null);
      await sleep(BETWEEN_TAPS);
      await page.keyboard.press(letter, { delay: HELD });
      timings.push(await page.evaluate(() => (window as Timed).timing));
    }
  });
  return timings;
}

/** The timings of each word's taps, in a first game on a new profile, several times over. */
async function timeGame(site: Site, game: BenchGame): Promise<Record<"app" | "bare", Timing[][]>> {
  const timings = { app: [] as Timing[][], bare: [] as Timing[][] };
  for (let play = 0; play < PLAYS; play++) {
    const app = await Phone.holding(await openGame(site, game));
    const bare = await Phone.holding(await openBare(site, BARE_TAPS));
    let tapped = 0;
    for (const [word, path] of game.paths.entries()) {
      const cells = path.slice(game.given);
      timings.app.push(await tapOut(app, cells, game.found(word)));
      const fresh = cells.map(() => ({ column: tapped % 12, row: Math.floor(tapped++ / 12) }));
      timings.bare.push(await tapOut(bare, fresh));
    }
    for (const { page } of [app, bare]) await page.context().close();
  }
  return timings;
}

/** The timings of every letter of a spelling test. */
async function timeSpell(site: Site): Promise<Record<"app" | "bare", Timing[]>> {
  const words = WIDE.rounds.map(({ answer, hint }) => ({ text: answer.toLowerCase(), clue: hint }));
  const route = `#/p/${encodeShareCode(newSpell(words, { language: "en", prompt: "clue" }))}`;
  const timings = { app: [] as Timing[], bare: [] as Timing[] };
  for (let play = 0; play < PLAYS; play++) {
    const app = await Phone.holding(await openGame(site, { route }));
    const bare = await Phone.holding(await openBare(site, BARE_FIELD));
    for (const { text } of words) {
      timings.app.push(...(await typeOut(app, text)));
      await app.page.keyboard.press("Enter");
      await app.page.locator(".spell-kept", { hasText: text }).waitFor();
      await app.settle();
      timings.bare.push(...(await typeOut(bare, text)));
      await bare.page.locator("input").clear();
    }
    for (const { page } of [app, bare]) await page.context().close();
  }
  return timings;
}

const quantile = (times: readonly number[], share = 0.5): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]!;
const work = ({ update, paint }: Timing): number => update + paint;
const toPaint = (presses: readonly Timing[]): number => quantile(presses.map(work));

const FIGURES: Record<string, (presses: readonly Timing[]) => number> = {
  "input, save and update": (presses) => quantile(presses.map(({ update }) => update)),
  "style, layout and paint": (presses) => quantile(presses.map(({ paint }) => paint)),
  both: toPaint,
  "their 90th percentile": (presses) => quantile(presses.map(work), 0.9),
  "with the wait for the display": (presses) => quantile(presses.map(({ elapsed }) => elapsed)),
};

function report(name: string, app: Timing[], bare: Timing[], target?: number): void {
  console.log(`${name}, CPU slowed ${SLOWDOWN} times, medians of ${app.length}`);
  console.log(`${"App".padStart(40)}${"Bare".padStart(8)}`);
  for (const [label, figure] of Object.entries(FIGURES)) {
    const times = [app, bare].map((presses) => figure(presses).toFixed(1).padStart(8));
    console.log(`  ${label.padEnd(30)}${times.join("")} ms`);
  }
  const ratio = toPaint(app) / toPaint(bare);
  console.log(`${ratio.toFixed(2)} times the bare page (target: ${target ?? "none"})\n`);
  if (target && ratio > target) process.exitCode = 1;
}

const site = await launchSite();
try {
  for (const name of chosen([...GAME_NAMES, "Spell"])) {
    if (name === "Spell") {
      const { app, bare } = await timeSpell(site);
      report("Spell: a key", app, bare, TARGETS.key);
      continue;
    }
    const { app, bare } = await timeGame(site, gameNamed(name));
    const ordinary = app.flatMap((taps) => taps.slice(0, -1));
    const last = app.map((taps) => taps.at(-1)!);
    report(`${name}: an ordinary tap`, ordinary, bare.flat(), TARGETS.tap);
    // By lantern this tap also darkens the whole board, and has no target.
    const lastTarget = name === "Lantern" ? undefined : TARGETS.lastTap;
    report(`${name}: the tap that completes a word`, last, bare.flat(), lastTarget);
  }
} finally {
  await site.close();
}
