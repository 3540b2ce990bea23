import { type Cell, TanglePlaythrough, type TanglePuzzle } from "@wordtangle/core";
import { readSetCode } from "@wordtangle/io/sets";
import { expect, it } from "vitest";
import { giveName, press, spoken, withVoices } from "./classroom.ts";
import { field, paste, ready, visitCreate } from "./creating.ts";
import { describeInBrowser } from "./harness.ts";
import { button, tile, winTangle } from "./play.ts";
import { practiceRoute } from "./practising.ts";

/** A path that fills the first word with the wrong letters. */
function wrongPath(puzzle: TanglePuzzle, cells: readonly Cell[] = []): readonly Cell[] {
  const game = new TanglePlaythrough(puzzle);
  for (const cell of cells) game.play({ type: "tile", cell });
  const { verdict, round, path, options } = game.getView();
  if (round > 0) return [];
  if (verdict === "incorrect") return path;
  const longer = options.map(({ column, row }) => wrongPath(puzzle, [...cells, { column, row }]));
  return longer.find(({ length }) => length > 0) ?? [];
}

describeInBrowser("young readers", (site) => {
  it("go from one switch to large pictures, spoken words and a sticker @slow", async () => {
    const page = await visitCreate(site, { prepare: withVoices });
    await paste(page, "snail\ntiger\nhorse");
    await ready(page);
    await press(page, "Use pictures as clues");
    await page.getByText("3 pictures were added.").first().waitFor();
    await page.getByLabel("Young readers").check();
    await ready(page);
    const tiles = page.locator(".create-key .path-grid text").first();
    expect(await tiles.evaluate((text) => getComputedStyle(text).textTransform)).toBe("lowercase");
    await press(page, "Whiteboard");
    await press(page, "Hear the word");
    expect(await page.evaluate("spoken.splice(0)")).toEqual(["en-GB snail"]);
    await page.goBack();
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
    const puzzle = readSetCode(link).games[0] as TanglePuzzle;
    const wrong = wrongPath(puzzle);
    for (const cell of wrong.slice(1)) await tile(page, cell).tap();
    await page.getByText("is wrong").first().waitFor();
    await tile(page, wrong[0]!).tap();
    await page.locator("button:disabled, [aria-disabled=true]", { hasText: "Undo" }).waitFor();
    await winTangle(page, puzzle);
    await press(page, "Finish");
    await page.getByText("A sticker for you!").waitFor();
  });

  it("hear a practice word that has no clue, and order its small letters @slow", async () => {
    const words = ["gato", "perro", "vaca"].map((text) => ({ text, clue: "" }));
    const page = await site.visit(practiceRoute(words), { prepare: withVoices });
    await giveName(page, "Ada");
    for (const { text } of words) {
      await page.locator(".practice-meet", { hasText: text }).waitFor();
      await press(page, "Learn it");
    }
    expect(await page.locator(".plain-rack .face").first().innerText()).toMatch(/^[gato]$/);
    await expect
      .poll(async () => (await spoken(page)).at(-1), { timeout: 5000 })
      .toBe("es-MX gato");
    await button(page, "Hear the word").tap();
    expect(await page.locator(".plain-rack :focus").count()).toBe(1);
  });
});
