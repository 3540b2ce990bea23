import type { TanglePuzzle } from "@wordtangle/core";
import { readSetCode } from "@wordtangle/io/sets";
import { expect, it } from "vitest";
import { giveName, press, spoken, withVoices } from "./classroom.ts";
import { field, paste, ready, visitCreate } from "./creating.ts";
import { describeInBrowser } from "./harness.ts";
import { button, winTangle } from "./play.ts";

describeInBrowser("young readers", (site) => {
  it("go from one switch to large pictures, spoken words and a sticker", async () => {
    const page = await visitCreate(site, { prepare: withVoices });
    await paste(page, "snail\ntiger\nhorse");
    await ready(page);
    await press(page, "Use pictures as clues");
    await page.getByText("3 pictures were added.").first().waitFor();
    await page.getByLabel("Young readers").check();
    await ready(page);
    await press(page, "Set for a class");
    await press(page, "Get the link");
    const link = await field(page, "Link for pupils").inputValue();
    await page.goto(link);
    await giveName(page, "Ada");

    await expect.poll(() => spoken(page), { timeout: 5000 }).toEqual(["en-GB snail"]);
    const picture = page.locator(".clue-picture");
    expect(await picture.innerText()).toBe("🐌");
    expect((await picture.boundingBox())!.height).toBeGreaterThan(60);
    expect(await button(page, "Hear the clue").count()).toBe(0);
    expect(await page.locator(".tile").first().innerText()).toMatch(/^[a-z]/);
    await winTangle(page, readSetCode(link).games[0] as TanglePuzzle);
    await press(page, "Finish");
    await page.getByText("A sticker for you!").waitFor();
  });
});
