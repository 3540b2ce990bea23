import { type JumblePuzzle, makeJumble } from "@wordtangle/core";
import { decodeShareCode, encodeShareCode, singlePage } from "@wordtangle/io";
import { deflateSync } from "fflate";
import { expect, it } from "vitest";
import { fingerprint } from "../../../packages/io/src/text/fingerprint.ts";
import { downloadFrom } from "./creating.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { openFromDisk, singleTemplate } from "./on-disk.ts";
import { button, ending, guess, message, tile, typeWords, winJumble, winTangle } from "./play.ts";
import { PETS } from "./puzzles.ts";

const HOUSE: JumblePuzzle = makeJumble({ solution: "house", scrambled: "ohues", clue: "A home" });
const CODE = encodeShareCode(PETS);

/** A well-formed code that inflates to 8 MB. */
function oversizedCode(): string {
  const body = `w1-${Buffer.from(deflateSync(new Uint8Array(8 * 2 ** 20))).toString("base64url")}`;
  return body + fingerprint(body).slice(0, 7);
}

describeInBrowser("a link", (site) => {
  it("resumes when reopened, keeps its result over a reload, and can be played again", async () => {
    const page = await site.visit(`#/p/${CODE}`);
    await tile(page, { column: 1, row: 0 }).tap();
    await expect.poll(() => guess(page)).toBe("CA_");

    const tab = await page.context().newPage();
    await tab.goto(`${site.url}#/p/${CODE}`);
    await expect.poll(() => guess(tab)).toBe("CA_");
    await typeWords(tab, "t", "ea");
    await ending(tab);
    await tab.reload();
    expect(await ending(tab)).toContain("You won!");
    await button(tab, "Play again").click();
    await expect.poll(() => guess(tab)).toBe("C__");
  });

  it("proves a Jumble's par, and shares the same puzzle on @slow", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const code = encodeShareCode({ ...HOUSE, par: 9 });
    const page = await site.visit(`#/p/${code}`, { permissions });
    await winJumble(page, HOUSE, "touch");
    expect(await ending(page)).toContain("2 attempts (par 2)");

    await button(page, "Share puzzle").click();
    await page.getByText("Link copied").waitFor();
    await expectAccessible(page);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link.startsWith(`${site.url}#/p/`)).toBe(true);
    expect(decodeShareCode(link)).toEqual({ ...HOUSE, par: null });
    const { bytes } = await downloadFrom(button(page, "Single page"));
    expect(bytes.toString()).toContain(link.split("/").at(-1));
  });

  it("copies a puzzle's link on plain http, which has no clipboard @slow", async () => {
    const page = await site.visit(`#/p/${encodeShareCode(HOUSE)}`, { plainHttp: true });
    await winJumble(page, HOUSE, "touch");
    await button(page, "Share puzzle").click();
    const box = page.getByLabel("Link copied");
    const link = await box.inputValue();
    await box.evaluate((input) => Object.assign(input, { readOnly: false, value: "" }));
    await box.press("ControlOrMeta+V");
    expect(await box.inputValue()).toBe(link);
    expect(decodeShareCode(link)).toMatchObject({ solution: HOUSE.solution });
  });

  it("explains a code that is damaged, oversized, too new or no code at all", async () => {
    const page = await site.visit("#/");
    const cases = [
      [CODE.slice(0, -20), "damaged or cut short"],
      ["hello", "not a WordTangle share link"],
      [`${CODE.slice(0, 30)}${CODE[30] === "A" ? "B" : "A"}${CODE.slice(31)}`, "damaged or cut"],
      [oversizedCode(), "more than the limit of 1 MB"],
      [CODE.replace("w1", "w4"), "update WordTangle"],
    ];
    for (const [code, reason] of cases) {
      await page.goto(`${site.url}#/p/${code}`);
      await expect.poll(() => page.locator("main").innerText()).toContain(reason);
    }
    await expectAccessible(page);
  });
});

describeInBrowser("the single page", (site) => {
  it("has one empty slot, and a policy that allows only its own script and style", async () => {
    const template = await singleTemplate();
    expect(template.split('<meta name="wordtangle-puzzle" content="">')).toHaveLength(2);
    const policy = /Content-Security-Policy" content="([^"]+)"/.exec(template)![1]!;
    expect(policy).toMatch(
      /^default-src 'none'; script-src( 'sha256-\S+'){2}; style-src 'sha256-\S+';/,
    );
    expect(policy).not.toMatch(/unsafe|self|http/);
    expect(template).not.toContain("serviceWorker");
    const page = await openFromDisk(site, template);
    await page.getByText("This page has no puzzle in it.").waitFor();
    await expectAccessible(page);
  });

  it("plays a WordTangle from disk, with hints and with no link to a missing app", async () => {
    const page = await openFromDisk(site, singlePage(PETS, await singleTemplate()));
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint: go east");
    await expectAccessible(page);
    await winTangle(page, PETS, "touch");
    expect(await ending(page)).toContain("You won!");
    expect(await page.getByRole("link").count()).toBe(0);
  });

  it("plays a Jumble from disk, with par and hints from its own worker", async () => {
    const page = await openFromDisk(site, singlePage(HOUSE, await singleTemplate()));
    await button(page, "Hint").tap();
    await expect.poll(() => message(page)).toContain("Hint: pick the");
    await winJumble(page, HOUSE, "touch");
    expect(await ending(page)).toContain("2 attempts (par 2), with 1 hint");
    expect(await page.getByRole("link").count()).toBe(0);
  });
});
