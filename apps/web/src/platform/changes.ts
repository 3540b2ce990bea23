import { sharedValue } from "../ui/shared-value.ts";
import { type Loaded, useAsync } from "../ui/use-async.ts";
import { useToday } from "./clock.ts";

const revision = sharedValue(0);
// Safari has had channels only since 15.4. Before that, a tab catches up when it is returned to.
const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel("wordtangle-saves");

/** Makes this tab's screens read the saves again. */
export function refresh(): void {
  if (!document.hidden) revision.set(revision.get() + 1);
}

/** Makes the other tabs' screens read the saves again. */
export function tellOtherTabs(): void {
  otherTabs?.postMessage(0);
}

otherTabs?.addEventListener("message", refresh);
for (const type of ["focus", "visibilitychange"]) addEventListener(type, refresh);

/**
 * What every screen reads saves and dailies through. It reads again when the day turns, when
 * another tab saves, and when this one is returned to.
 */
export function useCurrent<T>(
  read: (today: string) => Promise<T>,
  inputs: readonly unknown[] = [],
): Loaded<T> {
  const today = useToday();
  return useAsync(() => read(today), [today, revision.use(), ...inputs]);
}
