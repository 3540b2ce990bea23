import type { ComponentType, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { type ScreenProps, useRoute } from "../platform/router.ts";
import { Home } from "../screens/home/home.tsx";
import { DailyScreen } from "../screens/play/daily.tsx";
import { lazy } from "../ui/lazy.tsx";
import { ErrorPage } from "../ui/page.tsx";

const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["", Home],
  ["daily", DailyScreen],
  ["game", lazy(() => import("../screens/play/game.tsx"))],
  ["jumble", lazy(() => import("../screens/new-jumble/screen.tsx"))],
  ["open", lazy(() => import("../screens/files/open-files.tsx"))],
  ["queue", lazy(() => import("../screens/files/queue.tsx"))],
  ["learn", lazy(() => import("../screens/learn/learn.tsx"))],
  ["settings", lazy(() => import("../screens/settings/settings.tsx"))],
  ["create", lazy(() => import("../screens/create/screen.tsx"))],
  ["archive", lazy(() => import("../screens/archive/screen.tsx"))],
  ["themes", lazy(() => import("../screens/themes/screen.tsx"))],
  ["stats", lazy(() => import("../screens/stats/screen.tsx"))],
  ["p", lazy(() => import("../screens/link/screen.tsx"))],
]);

function Screen({ route }: { route: string }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => globalThis.reportError?.(thrown));
  const [name = "", ...args] = route.split("/");
  const Named = SCREENS.get(name);
  if (error) return <ErrorPage message="Something went wrong. Your saved games are safe." />;
  return Named ? <Named args={args} /> : <ErrorPage message="There is no such page." />;
}

/** The screen that the address names. */
export function App(): JSX.Element {
  const route = useRoute();
  return <Screen key={route} route={route} />;
}
