// Drags out each word in the app and then on a bare page, and counts the frames that each drops.
import { setTimeout as sleep } from "node:timers/promises";
import type { Cell } from "@wordtangle/core";
import { launchSite, type Site } from "../test/site.ts";
import { BARE_DRAGS } from "./bare-pages.ts";
import {
  type BenchGame,
  cellSelector,
  chosen,
  GAME_NAMES,
  gameNamed,
  openBare,
  openGame,
  Phone,
  type Point,
  SLOWDOWN,
} from "./boards.ts";

/** The share of frames dropped must be under this, in per cent. */
const TARGET = 0.5;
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

/** Prints what was dropped, and gives it in per cent. */
function report(name: string, frames: readonly Frame[]): number {
  const dropped = droppedIn(frames);
  const share = (100 * dropped) / (frames.length + dropped);
  const atEnd = droppedIn(frames.filter(({ traced }) => traced));
  const longest = Math.max(...frames.map(({ gap }) => gap)).toFixed(0);
  console.log(
    `  ${name.padEnd(12)}${dropped} of ${frames.length + dropped} frames dropped (${share.toFixed(2)}%), ` +
      `${atEnd} of them once the word was whole; longest ${longest} ms`,
  );
  return share;
}

const site = await launchSite();
try {
  for (const game of chosen(GAME_NAMES).map(gameNamed)) {
    const { app, bare } = await dragGame(site, game);
    const drags = PLAYS * game.paths.length;
    console.log(
      `${game.name}, CPU slowed ${SLOWDOWN} times, ${drags} drags (target: under ${TARGET}%)`,
    );
    if (report("App", app) >= TARGET) process.exitCode = 1;
    if (report("Bare page", bare) >= TARGET)
      console.log("  Even the bare page misses it on this machine.");
  }
} finally {
  await site.close();
}
