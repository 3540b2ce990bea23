import { newSet, type TanglePuzzle } from "@wordtangle/core";
import { expect, it } from "vitest";
import { routeOf } from "./classroom.ts";
import { describeInBrowser } from "./harness.ts";

const SIGNS: TanglePuzzle = {
  kind: "tangle",
  grid: [[..."WIFI"], [..."CANT"], [..."ZEBU"]],
  rounds: [
    { answer: "WIFI", hint: "A network", column: 0, row: 0, lengths: [2, 2], written: "Wi-Fi" },
    { answer: "CANT", hint: "Is unable", column: 0, row: 1, written: "can't (v)" },
    { answer: "ZEBU", hint: "An ox", column: 0, row: 2 },
  ],
  undos: -1,
};

describeInBrowser("words as they were written", (site) => {
  it("keep their signs in the blanks, and their capitals in a set of small letters", async () => {
    const set = newSet([SIGNS], { settings: { wordBank: true, lowerCase: true } });
    const page = await site.visit(routeOf(set));
    await page.locator("main input").fill("Ana");
    await page.keyboard.press("Enter");
    const texts = (selector: string) => page.locator(selector).allInnerTexts();
    await expect.poll(() => texts(".guess")).toEqual(["w-"]);
    expect(await texts(".word-bank li")).toEqual(["can't (v)", "Wi-Fi", "zebu"]);
    await page.keyboard.type("i-fi");
    await expect.poll(() => texts(".guess")).toEqual(["c'"]);
    expect(await texts(".solved b")).toEqual(["Wi-Fi"]);
  });
});
