import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { DIST, TYPES } from "./built.ts";
import { CHROMIUM, NO_BROWSER } from "./find-browser.ts";
import { COUNT_TRANSACTIONS, clockAt, EVENT_CLOCK, TODAY, UNHURRIED } from "./page-scripts.ts";

export { DIST, TODAY };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

// Not the root, so that every test shows that a sub-path works.
const BASE = "/games/wordtangle/";

// Chromium's address bar loads two pages of its own for each profile. This list replaces
// Playwright's, so it also names the features that would reach the network or delay input.
const UNWANTED = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "InitialWebUI",
  "AimEnabled",
  "HttpsUpgrades",
  "MediaRouter",
  "DialMediaRouteProvider",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "Translate",
];

// A spare process for each profile, and a new frame for each load, only cost a test time.
const WASTEFUL = ["SpareRendererForSitePerProcess", "RenderDocument"];

/** A name for the loopback server that, unlike its address, is not a secure context. */
const PLAIN_HOST = "classroom.test";

export const browserFlags = (frugal = false): string[] => [
  `--disable-features=${[...UNWANTED, ...(frugal ? WASTEFUL : [])]}`,
  ...(frugal ? ["--disable-gpu"] : []),
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  "--no-proxy-server",
];

type Intercept = (file: string, body: Buffer) => Buffer | string | Promise<Buffer | string>;

export interface VisitOptions extends BrowserContextOptions {
  /** Presses keep their true times, as a test of double taps or of speed needs. */
  hasty?: boolean;
  /** Visits as a school's own server would be, on http with no secure context. */
  plainHttp?: boolean;
  /** The moment at which the page's clock starts. */
  now?: string;
  /** Runs before the page is loaded. */
  prepare?: (page: Page) => Promise<unknown>;
}

export type Site = Awaited<ReturnType<typeof launchSite>>;

/** Serves the built app on loopback and starts a browser. A `frugal` one is unfit for timings. */
export async function launchSite({ frugal = false, flags = [] as string[] } = {}) {
  if (!CHROMIUM) throw new Error(NO_BROWSER);
  const server = createServer(async (request, response) => {
    if (site.down) return void response.destroy();
    const { pathname } = new URL(request.url!, "http://localhost");
    const file = pathname.slice(BASE.length) || "index.html";
    site.served.push(file);
    const stored = pathname.startsWith(BASE)
      ? await readFile(join(site.folder, file)).catch(() => null)
      : null;
    const body = stored && site.intercept ? await site.intercept(file, stored) : stored;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: [...browserFlags(frugal), ...flags],
  });
  const site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    browser,
    /** The folder being served; change it to publish another release. */
    folder: DIST,
    /** While true the server answers nothing, service workers included. */
    down: false,
    /** Answers in a file's place, service workers included; it may also never answer. */
    intercept: null as Intercept | null,
    /** Every file asked for since the last `visit`, in order. */
    served: [] as string[],
    /** Uncaught errors, breaches of the content security policy and requests to other origins. */
    faults: [] as string[],

    /** Opens a route in a fresh profile: a phone with reduced motion and no service worker. */
    async visit(route = "#/", options: VisitOptions = {}): Promise<Page> {
      const { now, prepare, plainHttp, hasty, ...settings } = options;
      const home: string = plainHttp ? site.url.replace("127.0.0.1", PLAIN_HOST) : site.url;
      const context = await browser.newContext({
        ...PHONE,
        timezoneId: "UTC",
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...settings,
      });
      context.setDefaultTimeout(20_000);
      await context.addInitScript(
        clockAt(now) + COUNT_TRANSACTIONS + (hasty ? EVENT_CLOCK : UNHURRIED),
      );
      context.on("weberror", (error) => site.faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (/Content Security Policy/i.test(message.text())) site.faults.push(message.text());
      });
      context.on("request", (request) => {
        const url = request.url();
        if (/^http/.test(url) && !url.startsWith(home)) site.faults.push(`Requested ${url}`);
      });
      const page = await context.newPage();
      site.served.length = 0;
      await prepare?.(page);
      await page.goto(home + route);
      return page;
    },

    async close(): Promise<void> {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
