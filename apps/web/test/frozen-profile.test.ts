import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { downloadFrom, field, sharedPuzzles } from "./creating.ts";
import { DESKTOP, describeInBrowser } from "./harness.ts";
import { arrangement, button, ending, guess } from "./play.ts";

interface Profile {
  localStorage: Record<string, string>;
  indexedDB: { name: string; version: number; store: string; entries: [string, unknown][] }[];
}

const text = readFileSync(
  new URL("../../../packages/io/test/fixtures/frozen/browser-profile-v1.json", import.meta.url),
  "utf8",
);
const [saves, drafts] = JSON.parse(text).indexedDB;

/** Fills the storage of the page's origin as release 1 left it. */
function plant(page: Page): Promise<void> {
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
    await plant(page);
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
