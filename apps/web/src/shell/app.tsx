import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useRoute } from "../platform/router.ts";
import { Home } from "../screens/home/home.tsx";
import { DailyScreen } from "../screens/play/daily.tsx";
import { lazy } from "../ui/lazy.tsx";
import { ErrorPage } from "../ui/page.tsx";
import { t } from "../ui/words.ts";

const MoreScreens = lazy(() => import("./more-screens.tsx"));

function Screen({ route }: { route: string }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => globalThis.reportError?.(thrown));
  const [name = "", ...args] = route.split("/");
  if (error) return <ErrorPage message={t("Something went wrong. Your saved games are safe.")} />;
  if (name === "") return <Home />;
  return name === "daily" ? <DailyScreen args={args} /> : <MoreScreens name={name} args={args} />;
}

/** The screen that the address names. */
export function App(): JSX.Element {
  const route = useRoute();
  return <Screen key={route} route={route} />;
}
