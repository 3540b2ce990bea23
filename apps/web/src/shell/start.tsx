import { type JSX, render } from "preact";
import { polyfillLanguage } from "../platform/polyfills/index.ts";
import { applyPreferences } from "../platform/preferences.ts";
import { inTime } from "../ui/in-time.ts";
import { ignoreSlips } from "../ui/slips.ts";
import { Warnings } from "../ui/warnings.tsx";

/** Draws the app or the single page, once an older browser has what it lacks. */
export function start(content: JSX.Element): void {
  const root = document.getElementById("app");
  // The page's own check has found the browser too old, and has said so.
  if (!root) return;
  applyPreferences();
  ignoreSlips();
  const hasDialogs = "showModal" in document.createElement("dialog");
  const polyfills = [polyfillLanguage(), hasDialogs || import("../platform/polyfills/dialog.ts")];
  inTime(Promise.all(polyfills)).then(
    () =>
      render(
        <>
          <Warnings />
          {content}
        </>,
        root,
      ),
    (error) => render(<p class="narrow">{error.message}</p>, root),
  );
}
