import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { giveName, press, tableOn } from "./classroom.ts";
import { downloadFrom, field, sharedPuzzles } from "./creating.ts";
import { DESKTOP, describeInBrowser } from "./harness.ts";
import { arrangement, button, ending, guess } from "./play.ts";
import { finds } from "./threads.ts";

interface Profile {
  localStorage: Record<string, string>;
  indexedDB: { name: string; version: number; store: string; entries: [string, unknown][] }[];
}

const frozen = (name: string): string =>
  readFileSync(
    new URL(`../../../packages/io/test/fixtures/frozen/${name}`, import.meta.url),
    "utf8",
  );
const [FIRST, SECOND] = [frozen("browser-profile-v1.json"), frozen("browser-profile-v2.json")];
const [saves, drafts] = JSON.parse(FIRST).indexedDB;

/** Fills the storage of the page's origin as a release left it. */
function plant(page: Page, text: string): Promise<void> {
  return page.evaluate(async (text) => {
    const profile: Profile = JSON.parse(text, (_, value) =>
      value?.Uint8Array
        ? Uint8Array.from(value.Uint8Array as string, (byte) => byte.charCodeAt(0))
        : value,
    );
    Object.assign(localStorage, profile.localStorage);
    for (const { name, version, store, entries } of profile.indexedDB) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        const values = opening.result.createObjectStore(store);
        for (const [key, value] of entries) values.put(value, key);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }
  }, text);
}

describeInBrowser("a browser profile from release 1", (site) => {
  it("opens whole: settings, games, stats and the Create draft", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    // A file of the site that runs no script, so that the app first meets a full profile.
    const page = await site.visit("notices.txt", {
      ...DESKTOP,
      permissions,
      reducedMotion: "no-preference",
    });
    await plant(page, FIRST);
    const open = (route: string) => page.goto(`${site.url}#/${route}`);

    await open("settings");
    expect(await page.getByRole("radio", { name: "Look around" }).isChecked()).toBe(true);
    expect(await page.evaluate(() => ({ ...document.documentElement.dataset }))).toMatchObject({
      theme: "dark",
      motion: "reduced",
    });

    await open("daily/tangle/2026-12-09");
    await expect.poll(() => guess(page)).toBe("YA___");
    await open("daily/jumble/2026-12-08");
    await expect.poll(() => arrangement(page)).toBe("nirom");
    await open("game/mxg2t6lo-ivi4f7k7mf");
    expect(await ending(page)).toContain("You won!");

    await open("stats");
    const figures = (name: string) =>
      page.getByRole("region", { name }).getByRole("definition").allTextContents();
    await expect.poll(() => figures("WordTangle")).toEqual(["1", "1", "0", "0"]);
    await expect.poll(() => figures("Jumble")).toEqual(["1", "1", "1", "1"]);
    const { bytes } = await downloadFrom(button(page, "Export"));
    expect(bytes.toString().trim().split("\n").slice(1).sort()).toEqual(
      saves.entries.map(([, save]: string[]) => save).sort(),
    );

    await open("create");
    expect(await field(page, "Word 3").inputValue()).toBe("water vole");
    expect(await field(page, "Clue 2").inputValue()).toBe("A place for coffee, by the bridge");
    const [{ puzzle }] = drafts.entries[0][1].made.games;
    expect(await sharedPuzzles(page)).toMatchObject([{ ...puzzle, undos: 2 }]);
    expect((await page.getByRole("alert").allInnerTexts()).join("")).toBe("");
  });
});

describeInBrowser("a browser profile from release 2", (site) => {
  it("opens whole: settings, games and their notes, lists, results and a pupil's run", async () => {
    const page = await site.visit("notices.txt", DESKTOP);
    await plant(page, SECOND);
    const open = (route: string) => page.goto(`${site.url}#/${route}`);
    const stored: [string, string][] = JSON.parse(SECOND).indexedDB[1].entries;
    const [, setCode] = JSON.parse(stored.find(([key]) => key.startsWith("sets/"))![1]);

    await open("");
    await page.getByText("Put away (1)").waitFor();
    expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe("dark");
    await open("daily/thread/2026-12-09");
    await expect.poll(() => finds(page)).toEqual(["PLAY"]);
    await open("daily/jumble/2026-12-08");
    await expect.poll(() => arrangement(page)).toBe("nirom");
    await open("daily/tangle/2026-12-09");
    await page.getByText("You beat your friend!").waitFor();

    // The week that was chosen is still the one on show.
    await open("create/list/mxg2t7ro-qugrbaas");
    const words = () =>
      page
        .locator("[aria-label^='Word ']")
        .evaluateAll((all) => all.map((one) => (one as HTMLInputElement).value));
    await expect.poll(words).toEqual(["aujourd’hui", "(se) laver", "pomme de terre", "lit"]);

    await open("results/mxg2t7ro-qugrbaas");
    const scores = async () => (await tableOn(page)).map((row) => row.slice(0, 2).join(" "));
    await expect.poll(scores).toEqual(["Ana 7/7", "Ben 1/7"]);
    await open("results");
    await page.getByText("Çağla").first().waitFor();

    // Ben was the last to play, and had found one word.
    await open(`s/${setCode}`);
    await giveName(page, "Ben");
    await press(page, "Yes, it was me");
    await page.getByText("1 of 7 done").waitFor();

    await open(frozen("challenge-v2.txt").trim().split("#/")[1]!);
    expect(await ending(page)).toContain("You won!");
    expect((await page.getByRole("alert").allInnerTexts()).join("")).toBe("");
  });
});
