// Drags out each word in the app and then on a bare page, and counts the frames that each drops.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cell } from "@wordtangle/core";
import { launchSite, type Site } from "../test/site.ts";
import { BARE_DRAGS } from "./bare-grid.ts";
import {
  type BenchGame,
  cellSelector,
  chosenGames,
  openBare,
  openGame,
  Phone,
  type Point,
  SLOWDOWN,
} from "./boards.ts";

const FRAME = 1000 / 60;
const PLAYS = 3;
/** A quick finger crosses ten tiles a second, and the screen reports it once a frame. */
const FRAMES_PER_TILE = 6;

interface Frame {
  /** Milliseconds since the frame before. */
  readonly gap: number;
  /** The path was whole by then. */
  readonly traced: boolean;
}

type Filmed = typeof window & { stopFilming(): Frame[] };

/** In the page: notes every frame until `stopFilming`, and whether the page matched `traced`. */
function film(traced: string): void {
  const frames: Frame[] = [];
  let last = 0;
  let request = requestAnimationFrame(function note(time) {
    if (last) frames.push({ gap: time - last, traced: document.querySelector(traced) !== null });
    last = time;
    request = requestAnimationFrame(note);
  });
  (window as Filmed).stopFilming = () => {
    cancelAnimationFrame(request);
    return frames;
  };
}

/** Where a finger is at each frame, on its way from the first point through the others. */
function stroke(points: readonly Point[]): Point[] {
  return points.slice(1).flatMap((to, at) => {
    const from = points[at]!;
    return Array.from({ length: FRAMES_PER_TILE }, (_, frame) => {
      const share = (frame + 1) / FRAMES_PER_TILE;
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    });
  });
}

/** The frames from the press until the finger lifts. */
async function drag(phone: Phone, path: readonly Cell[], traced: string): Promise<Frame[]> {
  const points = await phone.centres(path);
  const frames = await phone.slowly(async () => {
    await phone.page.evaluate(film, traced);
    await sleep(3 * FRAME);
    // A finger does not wait for the page, so no touch waits for the one before it.
    const touches = [phone.touch("touchStart", points[0]!)];
    const start = performance.now();
    for (const [frame, point] of stroke(points).entries()) {
      await sleep(start + (frame + 1) * FRAME - performance.now());
      touches.push(phone.touch("touchMove", point));
    }
    await Promise.all([...touches, sleep(FRAMES_PER_TILE * FRAME)]);
    return phone.page.evaluate(() => (window as Filmed).stopFilming());
  });
  await phone.touch("touchEnd");
  await phone.page.locator(traced).waitFor();
  await phone.settle();
  return frames;
}

async function dragGame(site: Site, game: BenchGame): Promise<Record<"app" | "bare", Frame[]>> {
  const frames = { app: [] as Frame[], bare: [] as Frame[] };
  for (let play = 0; play < PLAYS; play++) {
    const app = await Phone.holding(await openGame(site, game));
    const bare = await Phone.holding(await openBare(site, BARE_DRAGS));
    for (const [word, path] of game.paths.entries()) {
      frames.app.push(...(await drag(app, path, game.found(word))));
      await bare.page.locator("td").evaluateAll((cells) => {
        for (const cell of cells) cell.removeAttribute("aria-selected");
      });
      frames.bare.push(...(await drag(bare, path, `${cellSelector(path.at(-1)!)}[aria-selected]`)));
    }
    for (const { page } of [app, bare]) await page.context().close();
  }
  return frames;
}

const droppedIn = (frames: readonly Frame[]): number =>
  frames.reduce((sum, { gap }) => sum + Math.max(0, Math.round(gap / FRAME) - 1), 0);

function report(name: string, frames: readonly Frame[]): number {
  const dropped = droppedIn(frames);
  const atEnd = droppedIn(frames.filter(({ traced }) => traced));
  const longest = Math.max(...frames.map(({ gap }) => gap)).toFixed(0);
  console.log(
    `  ${name.padEnd(12)}${dropped} of ${frames.length + dropped} frames dropped, ` +
      `${atEnd} of them once the word was whole; longest ${longest} ms`,
  );
  return dropped;
}

const site = await launchSite();
try {
  for (const game of chosenGames()) {
    const { app, bare } = await dragGame(site, game);
    const drags = PLAYS * game.paths.length;
    console.log(
      `${game.name}, CPU slowed ${SLOWDOWN} times, ${drags} drags (target: none dropped)`,
    );
    if (report("App", app) > 0) process.exitCode = 1;
    if (report("Bare page", bare) > 0)
      console.log("  Even the bare page drops frames on this machine.");
  }
} finally {
  await site.close();
}
