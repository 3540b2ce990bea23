import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, until } from "./browser.ts";

// Classic WebDriver reports neither errors nor downloads, so the page keeps them itself.
const WATCH = `<script>
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
const addressOf = URL.createObjectURL;
URL.createObjectURL = (blob) => addressOf(window.lastBlob = blob);
HTMLAnchorElement.prototype.click = () => { window.saved = lastBlob; };
</script>`;

/** The page with the watching script ahead of its security policy. */
export const watched = (html: string): string => html.replace("<head>", `<head>${WATCH}`);

/** Runs in the page: the middle of the first match that holds the text and is not covered. */
function pointOf(selector: string, text: string) {
  for (const element of document.querySelectorAll(selector)) {
    const holdsText = element.textContent.toLowerCase().includes(text.toLowerCase());
    if (!holdsText || !element.checkVisibility()) continue;
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page: what runs off its side, and which texts and controls lie on each other. */
function layoutFaults() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide.`] : [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const parts = [...scope.querySelectorAll("h1, h2, p, a, button, input, textarea, [role=grid]")]
    .filter((part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      // A text's padding is empty, so it may be shared. A control's is part of its target.
      const style = part.matches("h1, h2, p") ? getComputedStyle(part) : null;
      const above = parseFloat(style?.paddingTop ?? "0");
      const below = parseFloat(style?.paddingBottom ?? "0");
      return { part, box: { left, right, top: top + above, bottom: bottom - below } };
    });
  for (const [at, a] of parts.entries()) {
    for (const b of parts.slice(at + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across > 2 && down > 2 && !a.part.contains(b.part)) {
        faults.push(`${a.part.outerHTML.slice(0, 80)} overlaps ${b.part.outerHTML.slice(0, 80)}`);
      }
    }
  }
  return faults;
}

/** Runs in the page: whether every animation that has an end has reached it. */
const isStill = () =>
  document
    .getAnimations()
    .every(
      ({ playState, effect }) =>
        playState !== "running" || effect?.getComputedTiming().endTime === Infinity,
    );

/** Runs in the page: the file that it last offered to save, as a data address. */
function takeSaved() {
  const blob = Reflect.get(window, "saved");
  Reflect.deleteProperty(window, "saved");
  if (!blob) return null;
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.readAsDataURL(blob);
  });
}

/** Works a browser's page by mouse and keyboard, and keeps screenshots in a folder. */
export function pageOf(browser: Browser, folder: string) {
  const run = async <A extends unknown[], R>(code: (...args: A) => R, ...args: A) =>
    JSON.parse(
      await browser.evaluate(
        `Promise.resolve((${code})(...${JSON.stringify(args)})).then(JSON.stringify)`,
      ),
    ) as Awaited<R>;
  const find = (selector: string, text = "") =>
    until(`${selector} ${text}`, () => run(pointOf, selector, text));
  const photograph = async (name: string) =>
    writeFile(join(folder, `${name}.png`), await browser.screenshot(), "base64");

  return {
    find,
    photograph,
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
      await sleep(500);
      await until("the animations to end", () => run(isStill));
      await photograph(name);
      const errors: string[] = await run(() => Reflect.get(window, "faults").splice(0));
      const faults = [...errors, ...(await run(layoutFaults))];
      if (faults.length > 0) process.exitCode = 1;
      console.log([`${faults.length > 0 ? "FAILED" : "ok"} ${name}`, ...faults].join("\n  "));
    },
  };
}

export type Page = ReturnType<typeof pageOf>;
