import type { ComponentType, JSX } from "preact";
import type { ScreenProps } from "../platform/router.ts";
import { lazy } from "../ui/lazy.tsx";
import { ErrorPage } from "../ui/page.tsx";
import { t } from "../ui/words.ts";

const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["game", lazy(() => import("../screens/play/game.tsx"))],
  ["jumble", lazy(() => import("../screens/new-jumble/screen.tsx"))],
  ["open", lazy(() => import("../screens/files/open-files.tsx"))],
  ["served", lazy(() => import("../screens/files/served.tsx"))],
  ["queue", lazy(() => import("../screens/files/queue.tsx"))],
  ["learn", lazy(() => import("../screens/learn/learn.tsx"))],
  ["settings", lazy(() => import("../screens/settings/settings.tsx"))],
  ["more", lazy(() => import("../screens/menus/more-puzzles.tsx"))],
  ["teachers", lazy(() => import("../screens/menus/teachers.tsx"))],
  ["create", lazy(() => import("../screens/create/screen.tsx"))],
  ["library", lazy(() => import("../screens/library/screen.tsx"))],
  ["archive", lazy(() => import("../screens/archive/screen.tsx"))],
  ["themes", lazy(() => import("../screens/themes/screen.tsx"))],
  ["stats", lazy(() => import("../screens/stats/screen.tsx"))],
  ["practice", lazy(() => import("../screens/practice/screen.tsx"))],
  ["l", lazy(() => import("../screens/practice/link.tsx"))],
  ["s", lazy(() => import("../screens/set/screen.tsx"))],
  ["projector", lazy(() => import("../screens/projector/screen.tsx"))],
  ["misspellings", lazy(() => import("../screens/projector/misspellings.tsx"))],
  ["teams", lazy(() => import("../screens/teams/screen.tsx"))],
  ["results", lazy(() => import("../screens/results/screen.tsx"))],
  ["classes", lazy(() => import("../screens/classes/list-screen.tsx"))],
  ["class", lazy(() => import("../screens/classes/screen.tsx"))],
  ["scan", lazy(() => import("../screens/classes/scan-screen.tsx"))],
  ["r", lazy(() => import("../screens/results/handed-in.tsx"))],
  ["p", lazy(() => import("../screens/link/screen.tsx"))],
]);

/** Any screen but Home and a daily. The names of their files alone would weigh on the first load. */
export default function MoreScreens({ name, args }: ScreenProps & { name: string }): JSX.Element {
  const Named = SCREENS.get(name);
  return Named ? <Named args={args} /> : <ErrorPage message={t("There is no such page.")} />;
}
