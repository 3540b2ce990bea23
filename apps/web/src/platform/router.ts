import { wayBack } from "../ui/page.tsx";
import { sharedValue } from "../ui/shared-value.ts";

/** What a screen is given: the parts of the address after its name. */
export interface ScreenProps {
  readonly args: readonly string[];
}

/** The screen that the player came from, and how far back in the history it lies. */
type Origin = readonly [route: string, steps: number];

const GAME = /^#\/(daily|game|queue|p|s|themes)\/./;
/** The back arrow of these screens, and of games, returns to the last screen. Others go Home. */
const DETOUR = /^#\/(learn|stats|projector|teams)/;
/** What a sentence put after a link, such as `).` or an escaped `。`. No route ends so. */
const PUNCTUATION = /(%[\da-f]{2}|[^\w/-]){1,30}$/i;

const address = sharedValue(location.hash);
const origin = (): Origin | undefined => history.state?.origin;
/** The origin of the screen that is being opened. */
let coming: Origin | undefined;
/** The address of the screen that is showing. The browser's changes a moment before it does. */
let showing = location.hash;

/** Whether an address is a learner's, who has no business with the teachers' menu. */
export const isLearners = (route: string): boolean => route.startsWith("#/practice");

function originFor(route: string): Origin | undefined {
  const [here, earlier] = [location.hash || "#/", origin()];
  // When one game leads to another, the back arrow skips the earlier games.
  if (GAME.test(route) && GAME.test(here)) return earlier && [earlier[0], earlier[1] + 1];
  const isLearnersList = isLearners(here) && route.startsWith("#/create");
  return GAME.test(route) || DETOUR.test(route) || isLearnersList ? [here, 1] : undefined;
}

/** Adds to the history entry's state, which outlasts a reload. A `route` only changes its address. */
export function remember(state: object, route?: string): void {
  // A screen that is being left must not take the next one's address.
  if (route && location.hash !== showing) return;
  history.replaceState({ ...history.state, ...state }, "", route);
  if (route) showing = location.hash;
}

/** Goes to an address such as `#/stats`. */
export function navigate(route: string, { replace = false } = {}): void {
  coming = replace ? origin() : originFor(route);
  if (replace) location.replace(route);
  else location.assign(route);
}

function arrive(): void {
  showing = location.hash;
  if (coming) remember({ origin: coming });
  coming = undefined;
  wayBack.set(origin()?.[0] ?? "#/");
  address.set(location.hash);
}

function follow(event: MouseEvent): void {
  const route = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
  if (!route || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const earlier = origin();
  // A link to the last screen goes back in the history, to find that screen as it was left.
  if (route === earlier?.[0]) history.go(-earlier[1]);
  else if (route !== location.hash) navigate(route);
}

/** Follows the address and the app's links from now on. */
export function startRouter(): void {
  addEventListener("hashchange", arrive);
  addEventListener("click", follow);
  arrive();
}

/** The address after `#/`. Routes live in the hash so that any static host can serve them. */
export function useRoute(): string {
  // Mail programs escape slashes.
  return address.use().replace(/%2f/gi, "/").slice(2).replace(PUNCTUATION, "");
}
