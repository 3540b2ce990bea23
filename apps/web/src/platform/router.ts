import { useState } from "preact/hooks";
import { useWindowEvents } from "../ui/use-window-events.ts";

/** What a screen is given: the parts of the address after its name. */
export interface ScreenProps {
  readonly args: readonly string[];
}

/** Goes to an address such as `#/stats`. */
export function navigate(route: string, { replace = false } = {}): void {
  if (replace) location.replace(route);
  else location.assign(route);
}

/** The address after `#/`. Routes live in the hash so that any static host can serve them. */
export function useRoute(): string {
  const [hash, setHash] = useState(location.hash);
  useWindowEvents(["hashchange"], () => setHash(location.hash));
  return hash.slice(2);
}
