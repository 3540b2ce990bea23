import { traceAnswers } from "@wordtangle/core";
import type { Page } from "playwright-core";
import { centreOf, openTangle, tile } from "../test/play.ts";
import { WIDE } from "../test/puzzles.ts";
import { launchSite } from "../test/site.ts";

const FRAME = 1000 / 60;
const SLOWDOWN = 4;
const GAMES = 3;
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

async function timeGame(page: Page): Promise<Timing[]> {
  await openTangle(page, WIDE);
  const cells = traceAnswers(WIDE).flatMap(({ path }) => path!.slice(1));
  const points = await Promise.all(cells.map((cell) => centreOf(tile(page, cell))));
  const timings: Timing[] = [];
  await page.exposeFunction("report", (timing: Timing) => timings.push(timing));
  // tsx wraps named functions in a helper that the page lacks.
  await page.evaluate(`const __name = (named) => named; (${watchTaps})()`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const { x, y } of points) {
    await page.waitForTimeout(BETWEEN_TAPS);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForTimeout(BETWEEN_TAPS / 4);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.getByText("You won!").first().waitFor();
  await page.waitForTimeout(BETWEEN_TAPS);
  await page.context().close();
  if (timings.length !== points.length) {
    throw new Error(`Only ${timings.length} of ${points.length} taps were painted.`);
  }
  return timings;
}

const site = await launchSite();
const timings: Timing[] = [];
try {
  for (let game = 0; game < GAMES; game++) {
    timings.push(
      ...(await timeGame(await site.visit("#/open", { reducedMotion: "no-preference" }))),
    );
  }
} finally {
  await site.close();
}

const quantile = (of: (timing: Timing) => number, share = 0.5): number =>
  timings.map(of).sort((a, b) => a - b)[Math.floor(timings.length * share)]!;
const work = ({ update, paint }: Timing): number => update + paint;
const ratio = quantile(work) / FRAME;
const lines = {
  "touch, save and update": quantile(({ update }) => update),
  "style, layout and paint": quantile(({ paint }) => paint),
  "tap to paint": quantile(work),
  "tap to paint, 90th percentile": quantile(work, 0.9),
  "with the wait for the display": quantile(({ elapsed }) => elapsed),
};
console.log(`12 × 7 grid, CPU slowed ${SLOWDOWN} times, medians of ${timings.length} taps`);
for (const [name, time] of Object.entries(lines)) {
  console.log(`  ${name.padEnd(32)}${time.toFixed(1).padStart(6)} ms`);
}
console.log(`Tap to paint: ${ratio.toFixed(2)} of a 60 Hz frame (target: at most 1)`);
if (ratio > 1) process.exitCode = 1;
