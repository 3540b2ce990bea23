// Scripts that run in a page before the app does, in any engine.

/** The date on a test's clock, unless it sets another. A Wednesday. */
export const TODAY = "2026-12-09";

/** Starts the page's clock. The app reads it only through Date.now; timers and frames stay real. */
export const clockAt = (moment = `${TODAY}T12:00:00Z`): string =>
  `{ const real = Date.now; Date.now = () => real() + ${Date.parse(moment) - Date.now()}; }`;

/** Makes each event seem to come `skipped` milliseconds later than it does. */
export const EVENT_CLOCK = `{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  window.skipped = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + skipped; } });
}`;

/**
 * A script presses faster than a person, so on a quick machine the app would take two of its presses
 * for a double tap. This makes each press seem to come a second after the last, with no waiting.
 */
export const UNHURRIED = `${EVENT_CLOCK}
addEventListener("pointerdown", () => { skipped += 1000; }, true);`;

/** Keeps the number of IndexedDB transactions that have not ended in `openTransactions`. */
export const COUNT_TRANSACTIONS = `{
  const { transaction } = IDBDatabase.prototype;
  window.openTransactions = 0;
  IDBDatabase.prototype.transaction = function (...args) {
    const opened = transaction.apply(this, args);
    openTransactions++;
    for (const type of ["complete", "abort"]) opened.addEventListener(type, () => openTransactions--);
    return opened;
  };
}`;

/** From now on a timer with a delay, however long or short, waits until `fireTimers()` is called. */
export const HOLD_TIMERS = `{
  const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (run, delay, ...rest) => {
    if (!delay) return set(run, delay, ...rest);
    const id = set(() => {});
    held.set(id, () => run(...rest));
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.fireTimers = () => [...held].forEach(([id, run]) => held.delete(id) && run());
  // Playwright would call a function that the script ended with.
  undefined;
}`;

/** From now on each answer of the library's database waits in `heldAnswers` for `giveAnswers()`. */
export const HOLD_LIBRARY = `{
  const own = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
  window.heldAnswers = [];
  Object.defineProperty(IDBRequest.prototype, "onsuccess", {
    set(answer) {
      const isHeld = this.transaction?.db.name === "wordtangle-create";
      own.set.call(this, isHeld ? () => heldAnswers.push(answer) : answer);
    },
  });
  window.giveAnswers = () => {
    Object.defineProperty(IDBRequest.prototype, "onsuccess", own);
    for (const answer of heldAnswers) answer();
  };
  undefined;
}`;
