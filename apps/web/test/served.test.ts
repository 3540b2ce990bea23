import { encodeShareCode } from "@wordtangle/io";
import { expect, test } from "vitest";
import { describeInBrowser } from "./harness.ts";
import { button, winTangle } from "./play.ts";
import { PETS, WIDE } from "./puzzles.ts";

describeInBrowser("games that the command serves", (site) => {
  test("open in order, and outlast the server", async () => {
    const body = [{ ...PETS, undos: 3 }, WIDE].map(encodeShareCode).join("\n");
    const page = await site.visit("#/served/1a2b", {
      prepare: (tab) =>
        tab.route("**/served/1a2b.txt", (route) => route.fulfill({ body }), { times: 1 }),
    });
    await page.getByText("Game 1 of 2").waitFor();
    expect(await page.locator(".play").innerText()).toContain("3 per letter");
    await winTangle(page, PETS);
    await button(page, "Next game").click();
    await page.reload();
    await page.getByRole("heading", { name: WIDE.title }).waitFor();
    await page.goto(`${site.url}#/served/1a2b`);
    await page.getByText("no longer being served").waitFor();
  });
});
