// Scripts that run in a page before the app does, in any engine.

/** The date on a test's clock, unless it sets another. A Wednesday. */
export const TODAY = "2026-12-09";

/** Starts the page's clock. The app reads it only through Date.now; timers and frames stay real. */
export const clockAt = (moment = `${TODAY}T12:00:00Z`): string =>
  `{ const real = Date.now; Date.now = () => real() + ${Date.parse(moment) - Date.now()}; }`;

/**
 * A script presses faster than a person, so on a quick machine the app would take two of its presses
 * for a double tap. This makes each press seem to come a second after the last, with no waiting.
 */
export const UNHURRIED = `{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let presses = 0;
  addEventListener("pointerdown", () => presses++, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + 1000 * presses; } });
}`;
