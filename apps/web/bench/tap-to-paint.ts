import { traceAnswers } from "@wordtangle/core";
import type { Locator, Page } from "playwright-core";
import { centreOf, openTangle, tile } from "../test/play.ts";
import { WIDE } from "../test/puzzles.ts";
import { launchSite } from "../test/site.ts";
import { BARE_GRID } from "./bare-grid.ts";

const FRAME = 1000 / 60;
const SLOWDOWN = 4;
const GAMES = 2;
/** A quick player's pace, in milliseconds. */
const BETWEEN_TAPS = 250;

interface Timing {
  /** From the touch until the move is saved and the page is changed. */
  readonly update: number;
  /** Style, layout and paint of the frame that shows it. */
  readonly paint: number;
  /** Both, and the idle wait between them for the display's next refresh. */
  readonly elapsed: number;
}

/** In the page: times each touch, and passes the timing to `report`. */
function watchTaps(): void {
  const { report } = window as unknown as { report(timing: Timing): void };
  let touched: number | null = null;
  addEventListener("pointerdown", ({ timeStamp }) => (touched = timeStamp), true);
  new MutationObserver(() => {
    if (touched === null) return;
    const [start, changed] = [touched, performance.now()];
    touched = null;
    requestAnimationFrame(() => {
      const begun = performance.now();
      // A message posted during a frame is delivered once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const end = performance.now();
        report({ update: changed - start, paint: end - begun, elapsed: end - start });
      };
      port2.postMessage(null);
    });
  }).observe(document.querySelector("[role=grid]")!, {
    subtree: true,
    attributeFilter: ["aria-selected"],
  });
}

async function timeTaps(page: Page, targets: readonly Locator[]): Promise<Timing[]> {
  const points = await Promise.all(targets.map(centreOf));
  const timings: Timing[] = [];
  await page.exposeFunction("report", (timing: Timing) => timings.push(timing));
  // tsx wraps named functions in a helper that the page lacks.
  await page.evaluate(`const __name = (named) => named; (${watchTaps})()`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const { x, y } of points) {
    await page.waitForTimeout(BETWEEN_TAPS);
    // The board takes no tap while a solved word is showing.
    await page.locator(".board.correct").waitFor({ state: "detached" });
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForTimeout(BETWEEN_TAPS / 4);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.waitForTimeout(4 * BETWEEN_TAPS);
  await page.context().close();
  if (timings.length !== points.length) {
    throw new Error(`Only ${timings.length} of ${points.length} taps were painted.`);
  }
  return timings;
}

const site = await launchSite();
const cells = traceAnswers(WIDE).flatMap(({ path }) => path!.slice(1));
const timings: Timing[] = [];
const baseline: Timing[] = [];
try {
  for (let game = 0; game < GAMES; game++) {
    const page = await site.visit("#/open", { reducedMotion: "no-preference", hasty: true });
    await openTangle(page, WIDE);
    timings.push(
      ...(await timeTaps(
        page,
        cells.map((cell) => tile(page, cell)),
      )),
    );
  }
  const bare = await site.visit("bare", {
    hasty: true,
    prepare: (page) =>
      page.route("**/bare", (route) =>
        route.fulfill({ contentType: "text/html", body: BARE_GRID }),
      ),
  });
  baseline.push(
    ...(await timeTaps(
      bare,
      cells.map((_, at) => bare.locator("td").nth(at)),
    )),
  );
} finally {
  await site.close();
}

const quantile = (times: readonly number[], share = 0.5): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]!;
const work = ({ update, paint }: Timing): number => update + paint;
const [app, bare] = [quantile(timings.map(work)), quantile(baseline.map(work))];
const lines = {
  "touch, save and update": quantile(timings.map(({ update }) => update)),
  "style, layout and paint": quantile(timings.map(({ paint }) => paint)),
  "tap to paint": app,
  "tap to paint, 90th percentile": quantile(timings.map(work), 0.9),
  "with the wait for the display": quantile(timings.map(({ elapsed }) => elapsed)),
  "a bare page that saves a tap": bare,
};
console.log(`12 × 7 grid, CPU slowed ${SLOWDOWN} times, medians of ${timings.length} taps`);
for (const [name, time] of Object.entries(lines)) {
  console.log(`  ${name.padEnd(32)}${time.toFixed(1).padStart(6)} ms`);
}
console.log(`Tap to paint: ${(app / bare).toFixed(2)} times the bare page`);
console.log(`Tap to paint: ${(app / FRAME).toFixed(2)} of a 60 Hz frame (target: at most 1)`);
if (bare > FRAME) console.log("Even the bare page misses: this machine is too busy to judge.");
if (app > FRAME) process.exitCode = 1;
