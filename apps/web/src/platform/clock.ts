import { localDate } from "@wordtangle/core";
import { sharedValue } from "../ui/shared-value.ts";
import { interfaceLanguage } from "../ui/words.ts";

const MINUTE = 60_000;
const ticks = sharedValue(0);
let timer: ReturnType<typeof setTimeout>;

function tick(): void {
  clearTimeout(timer);
  timer = setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  ticks.set(Date.now());
}

tick();
// Timers stand still while a device sleeps.
for (const type of ["focus", "visibilitychange"]) addEventListener(type, tick);

/** The player's own date. To draw it, take it from `useToday`. */
export const today = (): string => localDate(Date.now());

/** The player's own date. Its component is redrawn as each minute begins, midnight included. */
export function useToday(): string {
  ticks.use();
  return today();
}

/** A date in words: "Tuesday 1 December", unless other parts are asked for. */
export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  return new Date(`${date}T12:00`).toLocaleDateString(`${interfaceLanguage()}-u-nu-latn`, parts);
}
