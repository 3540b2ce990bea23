import { type Cell, solveThread, traceAnswers } from "@wordtangle/core";
import { encodeShareCode, encodeSharedGame } from "@wordtangle/io";
import type { CDPSession, Page } from "playwright-core";
import { centreOf } from "../test/play.ts";
import { WIDE } from "../test/puzzles.ts";
import type { Site } from "../test/site.ts";
import { BRUSH } from "../test/threads.ts";

export const SLOWDOWN = 4;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A game to be timed. */
export interface BenchGame {
  readonly name: string;
  readonly route: string;
  /** The answers' paths, in the order that they are played. */
  readonly paths: readonly (readonly Cell[])[];
  /** How many tiles of a path are selected before it is begun. */
  readonly given: number;
  /** A selector that matches once an answer has been saved and is shown as found. */
  found(word: number): string;
}

/** With its animations, and the true times of touches. */
const AS_PLAYED = { reducedMotion: "no-preference", hasty: true } as const;

const TANGLE: BenchGame = {
  name: "WordTangle",
  route: `#/p/${encodeShareCode(WIDE)}`,
  paths: traceAnswers(WIDE).map(({ path }) => path!),
  given: 1,
  found: () => ".board.correct",
};

const GAMES: readonly BenchGame[] = [
  TANGLE,
  { ...TANGLE, name: "Lantern", route: `#/p/${encodeSharedGame({ puzzle: WIDE, lantern: true })}` },
  {
    name: "Thread",
    route: `#/p/${encodeShareCode(BRUSH)}`,
    paths: solveThread(BRUSH).words,
    given: 0,
    found: (word) => `.finds .found:nth-child(${word + 1})`,
  },
];

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

/** The names that the command line picks from a benchmark's, or else all of them. */
export function chosen(offered: readonly string[]): readonly string[] {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !offered.includes(name));
  if (unknown) throw new Error(`${unknown} is not one of ${offered.join(", ")}.`);
  return names.length > 0 ? names : offered;
}

export const gameNamed = (name: string): BenchGame => GAMES.find((game) => game.name === name)!;

/** Opens a game on a new profile. */
export const openGame = (site: Site, { route }: Pick<BenchGame, "route">): Promise<Page> =>
  site.visit(route, AS_PLAYED);

/** Opens a page that is no part of the app. */
export function openBare(site: Site, body: string): Promise<Page> {
  return site.visit("bare", {
    ...AS_PLAYED,
    prepare: (page) =>
      page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body })),
  });
}

/** The selector of a cell, in the app or on a bare page. */
export const cellSelector = ({ column, row }: Cell): string =>
  `[role=grid] tr:nth-child(${row + 1}) td:nth-child(${column + 1})`;

/** A page with a grid or a text field, and a finger on it. */
export class Phone {
  readonly page: Page;
  readonly session: CDPSession;

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
  }

  static async holding(page: Page): Promise<Phone> {
    await page.locator("[role=grid], input:focus").waitFor();
    // tsx wraps named functions in a helper that the page lacks.
    await page.evaluate("globalThis.__name = (named) => named");
    return new Phone(page, await page.context().newCDPSession(page));
  }

  centres(cells: readonly Cell[]): Promise<Point[]> {
    return Promise.all(cells.map((cell) => centreOf(this.page.locator(cellSelector(cell)))));
  }

  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) {
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A slowed page spins even when it is idle, so only one is slowed at a time. */
  async slowly<Result>(act: () => Promise<Result>): Promise<Result> {
    await this.session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const result = await act();
    await this.session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return result;
  }

  /** Waits out the pause and the animations after a word, which must not slow the other page. */
  async settle(): Promise<void> {
    await this.page.locator(".board.correct").waitFor({ state: "detached" });
    await this.page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
  }
}
