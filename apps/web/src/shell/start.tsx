import { type FunctionComponent, type JSX, render } from "preact";
import { polyfillLanguage } from "../platform/polyfills/index.ts";
import { applyPreferences } from "../platform/preferences.ts";
import { inTime } from "../ui/in-time.ts";
import { language, loadLanguage } from "../ui/language.ts";
import { ignoreSlips } from "../ui/slips.ts";
import { Warnings } from "../ui/warnings.tsx";

function Root({ content }: { content: JSX.Element }): JSX.Element {
  language.use();
  const Content = content.type as FunctionComponent;
  // Preact skips an element that it has drawn before, so a new one is made for each language.
  return (
    <>
      <Warnings />
      <Content {...content.props} />
    </>
  );
}

/** Draws the app or the single page, once an older browser has what it lacks. */
export function start(content: JSX.Element): void {
  const root = document.getElementById("app");
  // The page's own check has found the browser too old, and has said so.
  if (!root) return;
  applyPreferences();
  ignoreSlips();
  const hasDialogs = "showModal" in document.createElement("dialog");
  const polyfills = [polyfillLanguage(), hasDialogs || import("../platform/polyfills/dialog.ts")];
  // A language that is slow to come is drawn when it does; English serves until then.
  const words = inTime(loadLanguage()).catch(() => {});
  Promise.all([inTime(Promise.all(polyfills)), words]).then(
    () => render(<Root content={content} />, root),
    (error) => render(<p class="narrow">{error.message}</p>, root),
  );
}
