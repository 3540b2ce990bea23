// Taps out each word in the app and then on a bare page, so that both meet the same machine.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cell } from "@wordtangle/core";
import { launchSite, type Site } from "../test/site.ts";
import { BARE_TAPS } from "./bare-grid.ts";
import {
  type BenchGame,
  cellSelector,
  chosenGames,
  openBare,
  openGame,
  Phone,
  SLOWDOWN,
} from "./boards.ts";

/** The most that a tap may take, in taps of the bare page. */
const TARGET = 1.3;
const PLAYS = 3;
/** A quick player's pace, in milliseconds. */
const BETWEEN_TAPS = 150;
const HELD = 60;

interface Timing {
  /** From the touch until the move is saved and the page is changed. */
  readonly update: number;
  /** Style, layout and paint of the frame that shows it. */
  readonly paint: number;
  /** Both, and the idle wait between them for the display's next refresh. */
  readonly elapsed: number;
}

type Timed = typeof window & { timing: Promise<Timing> };

/** In the page: times the next touch, until the page matches `shown` and has been painted. */
function watchTap(shown: string): void {
  (window as Timed).timing = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`A tap never showed ${shown}.`)), 10_000);
    if (document.querySelector(shown)) reject(new Error(`${shown} showed before its tap.`));
    let start = 0;
    addEventListener("pointerdown", (event) => (start = event.timeStamp), {
      capture: true,
      once: true,
    });
    const observer = new MutationObserver(() => {
      const changed = performance.now();
      if (!document.querySelector(shown)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const begun = performance.now();
        // A message posted during a frame is delivered once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const end = performance.now();
          resolve({ update: changed - start, paint: end - begun, elapsed: end - start });
        };
        port2.postMessage(null);
      });
    });
    observer.observe(document.querySelector("[role=grid]")!.closest(".play, body")!, {
      subtree: true,
      childList: true,
      attributeFilter: ["aria-selected", "class"],
    });
  });
}

/** Taps each cell. The last tap is over when the page matches `ending`, if that is given. */
async function tapOut(phone: Phone, cells: readonly Cell[], ending?: string): Promise<Timing[]> {
  const points = await phone.centres(cells);
  const timings: Timing[] = [];
  await phone.slowly(async () => {
    for (const [at, cell] of cells.entries()) {
      const selected = `${cellSelector(cell)}[aria-selected=true]`;
      await phone.page.evaluate(watchTap, (at === cells.length - 1 && ending) || selected);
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

const quantile = (times: readonly number[], share = 0.5): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]!;
const work = ({ update, paint }: Timing): number => update + paint;
const tapToPaint = (words: Timing[][]): number => quantile(words.flat().map(work));

const FIGURES: Record<string, (words: Timing[][]) => number> = {
  "touch, save and update": (words) => quantile(words.flat().map(({ update }) => update)),
  "style, layout and paint": (words) => quantile(words.flat().map(({ paint }) => paint)),
  "tap to paint": tapToPaint,
  "its 90th percentile": (words) => quantile(words.flat().map(work), 0.9),
  "the last tap of a word": (words) => quantile(words.map((taps) => work(taps.at(-1)!))),
  "with the wait for the display": (words) => quantile(words.flat().map(({ elapsed }) => elapsed)),
};

const site = await launchSite();
try {
  for (const game of chosenGames()) {
    const { app, bare } = await timeGame(site, game);
    console.log(`${game.name}, CPU slowed ${SLOWDOWN} times, medians of ${app.flat().length} taps`);
    console.log(`${"App".padStart(40)}${"Bare".padStart(8)}`);
    for (const [name, figure] of Object.entries(FIGURES)) {
      const times = [app, bare].map((words) => figure(words).toFixed(1).padStart(8));
      console.log(`  ${name.padEnd(30)}${times.join("")} ms`);
    }
    const ratio = tapToPaint(app) / tapToPaint(bare);
    console.log(`Tap to paint: ${ratio.toFixed(2)} times the bare page (target: ${TARGET})\n`);
    if (ratio > TARGET) process.exitCode = 1;
  }
} finally {
  await site.close();
}
