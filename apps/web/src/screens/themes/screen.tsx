import { DIFFICULTIES } from "@wordtangle/core";
import type { JSX } from "preact";
import type { ScreenProps } from "../../platform/router.ts";
import { ThemeBrowser } from "./browser.tsx";
import { EndlessPlay } from "./endless-play.tsx";

/**
 * #/themes is the browser, #/themes/LEVEL plays any theme, and #/themes/LEVEL/THEME plays one.
 * #/themes/LEVEL/THEME/ID begins with a saved game.
 */
export default function ThemesScreen({ args: [level, theme, id] }: ScreenProps): JSX.Element {
  const difficulty = DIFFICULTIES.find((name) => name === level);
  if (!difficulty) return <ThemeBrowser />;
  return <EndlessPlay difficulty={difficulty} slug={theme || undefined} resume={id} />;
}
