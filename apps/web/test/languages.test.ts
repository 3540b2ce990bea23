import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newSet } from "@wordtangle/core";
import { encodeShareCode, singlePage } from "@wordtangle/io";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { readEnglish } from "../build/languages/english.ts";
import { languageTags, MESSAGE, phraseKey, readLanguage } from "../build/languages/po.ts";
import { digest } from "../src/ui/words.ts";
import { resultOf, routeOf } from "./classroom.ts";
import { DIST, describeInBrowser, expectAccessible } from "./harness.ts";
import { ending, typeWords } from "./play.ts";
import { PETS } from "./puzzles.ts";

const PETS_LINK = `#/p/${encodeShareCode(PETS)}`;

/** Text that runs off the page or out of its own box, where nothing scrolls to show it. */
function clipped(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = "button, .button, h1, h2, label, legend, nav a, p, th, dt";
    const isCut = (element: Element): boolean => {
      const { left, right, width } = element.getBoundingClientRect();
      if (width < 2 || element.closest(".unseen, .printed-pages")) return false;
      return left < -1 || right > 361 || element.scrollWidth > element.clientWidth + 1;
    };
    return [...document.querySelectorAll(texts)].filter(isCut).map(({ outerHTML }) => outerHTML);
  });
}

/** A phrase's name in the pseudo-language, by which its control can be found. */
const greekFor = (english: string): string => `Ψ${digest(english)}Ψ`;

/** A language in which every phrase and message is Greek, so that any Latin word is an outsider. */
function pseudoLanguage(): string {
  const words = { phrases: {} as Record<number, string>, messages: {} as Record<string, string[]> };
  for (const { context, english } of readEnglish().sentences) {
    const key = phraseKey(english, context);
    if (context.startsWith(MESSAGE)) words.messages[context.slice(MESSAGE.length)] = ["Ξ"];
    else
      words.phrases[digest(key)] = [greekFor(key), ...(english.match(/\{\w+\}/g) ?? [])].join(" ");
  }
  return `export const { phrases, messages } = ${JSON.stringify(words)};`;
}

/** Latin words that are seen or spoken, apart from those marked as another language's. */
function latinWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const spoken = ["aria-label", "aria-description", "title", "placeholder", "alt", "abbr"];
    const texts = [...document.querySelectorAll("#app *, title")]
      .filter((element) => !element.closest("#app [lang], svg"))
      .flatMap((element) => [
        ...spoken.map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node.nodeValue),
      ]);
    return texts.join(" ").match(/[A-Za-z][a-z]+/g) ?? [];
  });
}

describeInBrowser("the languages @slow", (site) => {
  it("leave no text outside the catalogues", async () => {
    const pseudo = pseudoLanguage();
    // Arabic's place is borrowed, since its dates have no Latin letters either.
    site.intercept = (file, body) => (file.startsWith("on-demand/ar-") ? pseudo : body);
    const page = await site.visit("#/", { locale: "ar" });
    // The puzzles' own words are English in any language.
    const names = "WordTangle Word Tangle Ctrl Alt Club Pets It purrs brews";
    const found = new Map<string, string>();
    const look = async (place: string, ready: string, own = "") => {
      await page.locator(ready).first().waitFor({ state: "attached" });
      const allowed = `${names} ${own}`.split(/\W+/);
      for (const word of await latinWords(page))
        if (!allowed.includes(word)) found.set(word, place);
    };
    const control = (english: string) =>
      page.getByRole("button", { name: greekFor(english), disabled: false }).last();
    /** Looks at the dialog that a button opens, and closes it. */
    const lookInto = async (english: string, ready = "button", own = "") => {
      await control(english).press("Enter");
      await look(english, `dialog[open] ${ready}`, own);
      await page.keyboard.press("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
    };
    await look("home", ".daily strong:not(:empty)");
    for (const [route, ready, own] of [
      ["#/settings", "select"],
      ["#/archive", "[role=grid]"],
      ["#/jumble", ".choice"],
      ["#/open", "pre"],
      ["#/create", "textarea"],
      ["#/results", "textarea"],
      ["#/p/broken", "main [role=alert]"],
      ["#/learn/thread", ".thread-clues", "White flakes in winter It goes shoe What butcher sells"],
      ["#/learn/move", ".rack", "Choose Move below then tap the and second"],
      [PETS_LINK, "[role=grid]"],
    ] as const) {
      await page.goto(site.url + route);
      await look(route, ready, own);
    }
    await lookInto("Give up");
    await lookInto("Send to a friend", "input");
    await typeWords(page, "o");
    await look("a wrong turn", "[role=grid]");
    await page.keyboard.press("Backspace");
    await typeWords(page, "at", "ea");
    await look("an ending", ".outcome ~ * button");
    await page.goto(`${site.url}#/stats`);
    await look("stats", ".stats-chart");

    await page.goto(`${site.url}#/create`);
    await page.locator("textarea").fill("ΓΑΤΑ - ένα\nΝΕΡΟ - δύο\nΜΗΛΟ - τρία");
    await control("Make my puzzle").press("Enter");
    await control("Print").waitFor();
    await look("the editor", "tbody tr");
    await lookInto("Print", "svg text");
    await page.getByText(greekFor("More ways to share")).press("Enter");
    await lookInto("Download");
    await lookInto("Embed", "textarea");
    await control("Set for a class").press("Enter");
    await page.getByText(greekFor("Hints and other rules")).press("Enter");
    await look("a class's settings", "dialog[open] select");
    await lookInto("Get the link", ".qr-code");
    await page.getByText(greekFor("More options")).press("Enter");
    await page.getByRole("link", { name: greekFor("Edit the grid") }).press("Enter");
    await look("a grid by hand", "[role=grid]");
    await page.goto(`${site.url}#/library`);
    await lookInto("More for {name}");

    const set = newSet([PETS]);
    await page.goto(`${site.url}#/projector/${encodeSetCode(set)}`);
    await look("the projector", ".slide-answer");
    await page.goto(site.url + routeOf(set));
    await look("a set's start", "main input");
    await page.locator("main input").fill("Ω");
    await page.keyboard.press("Enter");
    await look("a set's game", "[role=grid]");
    await page.goto(`${site.url}#/results`);
    const codes = [site.url + routeOf(set), resultOf(set, "Ω", () => "missed")];
    await page.locator("textarea").fill(codes.join("\n"));
    await page.locator(".paste-results button").press("Enter");
    await look("a class's results", ".class-table");
    await page.goto(`${site.url}#/library`);
    await look("the lists", "a.tool[href^='#/results/']");
    expect([...found].join(" ")).toBe("");
  });

  it("follow the browser, then Settings, and work offline and in the single page", async () => {
    const page = await site.visit("#/settings", { locale: "fi", serviceWorkers: "allow" });
    await page.getByLabel("Language").selectOption("es");
    await page.getByRole("heading", { name: "Ajustes" }).waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const kept = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open("wordtangle-on-use")).keys();
        return requests.flatMap(({ url }) => /on-demand\/(\w+)-/.exec(url)?.[1] ?? []);
      });
    await expect.poll(kept).toEqual(Array(3).fill("es"));
    site.down = true;
    await page.goto(site.url + PETS_LINK);
    await page.reload();
    await page.getByRole("button", { name: "Rendirse" }).waitFor();

    site.down = false;
    const single = singlePage(PETS, readFileSync(join(DIST, "single.html"), "utf8"));
    site.intercept = (file, body) => (file === "single.html" ? single : body);
    const alone = await site.visit("single.html", { locale: "es-MX" });
    await alone.getByRole("grid").waitFor();
    await typeWords(alone, "at", "ea");
    expect(await ending(alone)).toContain("¡Ganaste!");
    await alone.getByRole("button", { name: "Copiar resultado" }).waitFor();
  });

  it("change back in every tab when one returns to the browser's", async () => {
    const page = await site.visit("#/settings");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await page.getByLabel("Language").selectOption("es");
    await other.getByRole("heading", { name: "Ajustes" }).waitFor();
    await page.getByLabel("Idioma").selectOption("");
    await other.getByRole("heading", { name: "Settings" }).waitFor();
  });

  it.each(languageTags())("win a game and print a sheet in %s", async (tag) => {
    const { playing, spelling, teaching, paper } = readLanguage(tag);
    const said = (english: string): string =>
      [playing, spelling, teaching, paper]
        .flatMap(({ entries }) => entries)
        .find(({ msgid }) => msgid === english)?.msgstr[0] || english;
    const page = await site.visit("#/", {
      locale: tag,
      prepare: (page) => page.addInitScript("print = () => {}"),
    });
    const press = (english: string) =>
      page
        .getByRole("button", { name: said(english), exact: true, disabled: false })
        .last()
        .press("Enter");
    const check = async (ready: string) => {
      await page.locator(ready).first().waitFor();
      expect(await clipped(page)).toEqual([]);
    };
    await check(".daily strong:not(:empty)");
    const { lang, dir } = await page.evaluate(() => {
      const { lang, dir } = document.documentElement;
      return { lang, dir };
    });
    expect([lang, dir]).toEqual([tag, playing.headers["X-Direction"]]);
    for (const [route, ready] of [
      ["#/settings", "select"],
      ["#/learn/thread", ".thread-clues"],
      ["#/learn/jumble", ".rack"],
      [PETS_LINK, "[role=grid]"],
    ] as const) {
      await page.goto(site.url + route);
      await check(ready);
    }
    const tiles = await page.getByRole("gridcell").all();
    expect((await tiles[0]!.boundingBox())!.x).toBeLessThan((await tiles[1]!.boundingBox())!.x);
    await expectAccessible(page);
    await typeWords(page, "at", "ea");
    await check(".outcome");
    expect(await ending(page)).not.toContain("You won");

    await page.goto(`${site.url}#/create`);
    await page.locator("textarea").fill("otter - It swims\nheron - It wades\nreed - It sways");
    await press("Make my puzzle");
    await press("Print");
    await check("dialog svg text");
    await press("Print");
    const printed = page.locator(".printed-pages");
    await expect.poll(() => printed.textContent()).toContain(said("Answer key"));
  });
});
