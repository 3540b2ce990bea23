import { CHROMIUM, NO_BROWSER } from "./find-browser.ts";

/** Without a browser, fails in CI and says loudly elsewhere that its tests were skipped. */
export default function setup(): (() => void) | undefined {
  if (CHROMIUM) return;
  if (process.env.CI) throw new Error(NO_BROWSER);
  const rule = "!".repeat(78);
  return () => console.warn(`\n${rule}\nTHE BROWSER TESTS WERE SKIPPED.\n${NO_BROWSER}\n${rule}\n`);
}
