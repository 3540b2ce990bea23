import type { ComponentType, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Home } from "../home/home.tsx";
import { lazy } from "../ui/lazy.tsx";
import { ErrorPage } from "../ui/page.tsx";
import { DailyScreen, GameScreen } from "./game-screens.tsx";
import { type ScreenProps, useRoute } from "./router.ts";
import { Warnings } from "./warnings.tsx";

const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["", Home],
  ["daily", DailyScreen],
  ["game", GameScreen],
  ["jumble", lazy(() => import("../jumble/new-jumble.tsx"))],
  ["open", lazy(() => import("../files/open-files.tsx"))],
  ["queue", lazy(() => import("../files/queue.tsx"))],
  ["learn", lazy(() => import("../learn/learn.tsx"))],
  ["settings", lazy(() => import("../settings/settings.tsx"))],
  ["create", lazy(() => import("../create/screen.tsx"))],
  ["archive", lazy(() => import("../archive/screen.tsx"))],
  ["themes", lazy(() => import("../themes/screen.tsx"))],
  ["stats", lazy(() => import("../stats/screen.tsx"))],
  ["p", lazy(() => import("../shared/screen.tsx"))],
]);

function Screen({ route }: { route: string }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const [name = "", ...args] = route.split("/");
  const Named = SCREENS.get(name);
  if (error) return <ErrorPage message="Something went wrong. Your saved games are safe." />;
  return Named ? <Named args={args} /> : <ErrorPage message="There is no such page." />;
}

/** The screen that the address names. */
export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <Warnings />
      <Screen key={route} route={route} />
    </>
  );
}
