import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { clockAt, UNHURRIED } from "../../test/page-scripts.ts";
import { until } from "../programs.ts";
import type { Browser } from "./browser.ts";
import { isStill, layoutFaults, pointOf, takeSaved } from "./in-page.ts";

// Classic WebDriver reports neither errors nor downloads, so the page keeps them itself.
const WATCH = `<script>
${clockAt()}
${UNHURRIED}
// Create then makes the same grid on every tour.
window.dice = 1;
Math.random = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
window.addressOf = URL.createObjectURL;
URL.createObjectURL = (blob) => addressOf(window.lastBlob = blob);
HTMLAnchorElement.prototype.click = () => { window.saved = lastBlob; };
</script>`;

/** The page with the watching script ahead of its security policy. */
export const watched = (html: string): string => html.replace("<head>", `<head>${WATCH}`);

/** Works a browser's page by mouse and keyboard, and keeps screenshots in a folder. */
export function pageOf(browser: Browser, folder: string) {
  const run = async <A extends unknown[], R>(code: (...args: A) => R, ...args: A) =>
    JSON.parse(
      await browser.evaluate(
        // tsx wraps each named function in a call of __name.
        `(async (__name) => JSON.stringify(await (${code})(...${JSON.stringify(args)})))((f) => f)`,
      ),
    ) as Awaited<R>;
  const find = (selector: string, text = "") =>
    until(`${selector} ${text}`, () => run(pointOf, selector, text));
  const photograph = async (name: string) =>
    writeFile(join(folder, `${name}.png`), await browser.screenshot(), "base64");

  return {
    find,
    photograph,
    run,
    open: browser.open,
    size: () => run(() => `${innerWidth} by ${innerHeight}`),

    async click(selector: string, text = "") {
      const actions = [
        { type: "pointerMove", ...(await find(selector, text)) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await browser.perform({ type: "pointer", id: "mouse", actions });
    },

    async type(text: string) {
      const actions = [...text.replaceAll("\n", "\uE006")].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      await browser.perform({ type: "key", id: "keyboard", actions });
    },

    async saved() {
      const address = await until("a file", () => run(takeSaved));
      return Buffer.from(address.split(",")[1]!, "base64");
    },

    /** Photographs the screen once it has settled, and fails on an error or an overlap. */
    async check(name: string) {
      await until("the screen to settle", () => run(isStill));
      await photograph(name);
      const errors: string[] = await run(() => Reflect.get(window, "faults").splice(0));
      const faults = [...errors, ...(await run(layoutFaults))];
      if (faults.length > 0) process.exitCode = 1;
      console.log([`${faults.length > 0 ? "FAILED" : "ok"} ${name}`, ...faults].join("\n  "));
    },
  };
}

export type Page = ReturnType<typeof pageOf>;
