import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeJumble } from "@wordtangle/core";
import { singlePage } from "@wordtangle/io";
import { builtInSchedule } from "@wordtangle/io/schedule";
import { expect, it } from "vitest";
import { DIST, describeInBrowser, TODAY } from "./harness.ts";
import { newerInScripts, newerInStyles } from "./newer-features.ts";
import { singleTemplate } from "./on-disk.ts";
import { button, ending, message, winJumble } from "./play.ts";

const POLYFILLED =
  "at findLast findLastIndex toReversed toSorted toSpliced with hasOwn Segmenter segment showModal";
/** The app, or a library, looks for each of these before it uses it. */
const OPTIONAL =
  "BroadcastChannel DecompressionStream SharedArrayBuffer captureStackTrace fallback getCoalescedEvents moveBefore persist query reportError share yield";
/** HarfBuzz has older things of the same names: WebAssembly's `Memory.grow`, and a hook of its own.
 * `Intl.Locale` has had `maximize` since Safari 14. */
const NAMESAKES = "grow maximize setStatus";
/** A browser that ignores these loses a nicety, and nothing else. */
const DECORATION =
  "accent-color backdrop contain field-sizing focus-visible forced-color-adjust overflow-anchor overscroll-behavior rotate scale text-wrap translate resize -webkit-tap-highlight-color";

const built = (ending: string): Map<string, string> =>
  new Map(
    readdirSync(DIST, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(ending))
      .map((file) => [file, readFileSync(join(DIST, file), "utf8")]),
  );

it("knows newer features when it sees them", () => {
  const script = "Object.groupBy(a);a.isWellFormed();new CompressionStream;/(?<=a)b/;a.map(b)";
  expect([...newerInScripts(new Map([["a.js", script]])).keys()].sort()).toEqual([
    "CompressionStream",
    "groupBy",
    "isWellFormed",
    "lookbehind",
  ]);
  const css = "a:has(b){top:1dvh;color:color-mix(in srgb,red,blue)}@container (x){a{width:1cqw}}";
  expect(newerInStyles(css).sort()).toEqual(["color-mix", "container", "dvh", "has", "newer unit"]);
});

it("builds no script that Safari 15, Chrome 100 or Firefox 115 cannot run @slow", () => {
  // The polyfills name newer features in order to look for them.
  const scripts = [...built(".js")].filter(([file]) => !/(^|\/)language-[\w-]{8}\.js/.test(file));
  const allowed = `${POLYFILLED} ${OPTIONAL} ${NAMESAKES}`.split(" ");
  const newer = [...newerInScripts(new Map(scripts))];
  expect(newer.filter(([name]) => !allowed.includes(name))).toEqual([]);
});

it("builds no style that they need and lack @slow", () => {
  const newer = [...built(".css")].flatMap(([file, css]) =>
    [...new Set(newerInStyles(css))].map((name) => [name, file] as const),
  );
  expect(newer.filter(([name]) => !DECORATION.split(" ").includes(name))).toEqual([]);
});

/** Takes from a page or a worker what the oldest browsers lack. */
const AGE = `{
  for (const name of "at findLast findLastIndex toReversed toSorted toSpliced with".split(" ")) {
    delete Array.prototype[name];
    delete Object.getPrototypeOf(Int8Array.prototype)[name];
  }
  delete String.prototype.at; delete Object.hasOwn; delete Intl.Segmenter;
  for (const name of ["BroadcastChannel", "DecompressionStream", "reportError", "structuredClone"]) delete self[name];
  if (self.document) for (const name of ["showModal", "show", "close"]) delete HTMLDialogElement.prototype[name];
}`;

describeInBrowser("an old browser @slow", (site) => {
  it("plays, deals and asks on plain http, with polyfills in the page and its workers", async () => {
    site.intercept = (file, body) => (file.includes(".worker-") ? AGE + body : body);
    const page = await site.visit(`#/daily/jumble/${TODAY}`, {
      plainHttp: true,
      prepare: (page) => page.addInitScript(AGE),
    });
    expect(await page.evaluate("isSecureContext")).toBe(false);
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint");
    await winJumble(page, (await builtInSchedule().get(TODAY)).jumble);
    await page.getByText("A shortest way").waitFor();
    await button(page, "Copy result").tap();
    await page.locator("pre").waitFor();

    await page.getByRole("link", { name: "Home" }).tap();
    await page.getByText("may erase your games").waitFor();
    await page.getByRole("link", { name: "More puzzles" }).tap();
    await page.getByRole("link", { name: "Themes" }).tap();
    await page.getByRole("link", { name: "Surprise me" }).tap();
    await button(page, "Give up").tap();
    await button(page, "Show the solution").tap();
    expect(await ending(page)).toContain("You gave up");
  });

  it("reads an Excel file", async () => {
    site.intercept = (file, body) => (file.includes(".worker-") ? AGE + body : body);
    const page = await site.visit("#/create", { prepare: (page) => page.addInitScript(AGE) });
    const file = join(
      import.meta.dirname,
      "../../../packages/io/test/fixtures/list-cases/term.xlsx",
    );
    await page.getByLabel("Open a file").setInputFiles(file);
    await page.getByText("Your 2 puzzles are ready").waitFor();
  });

  it("plays the single page, in letters that need a segmenter", async () => {
    const puzzle = makeJumble({ solution: "किताबघर", scrambled: "ताकिघबर" });
    const html = singlePage(puzzle, await singleTemplate());
    site.intercept = (file, body) => (file === "single.html" ? html : body);
    const page = await site.visit("single.html", { prepare: (page) => page.addInitScript(AGE) });
    await winJumble(page, puzzle);
    expect(await ending(page)).toContain("Solved");
  });

  it("below the supported versions gets a plain message, and a current one no polyfill", async () => {
    for (const route of ["#/", "single.html"]) {
      const page = await site.visit(route, {
        userAgent: "Mozilla/5.0 Gecko/20100101 Firefox/102.0",
      });
      expect(await page.locator("body").innerText()).toMatch(/^This browser is too old.*later\.$/);
    }
    const page = await site.visit();
    await page.getByText("to trace").waitFor();
    expect(site.served.join()).not.toMatch(/\/language-[\w-]{8}\.js|dialog-/);
  });
});
