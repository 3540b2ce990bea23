import { useLayoutEffect, useState } from "preact/hooks";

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
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.slice(2);
}
