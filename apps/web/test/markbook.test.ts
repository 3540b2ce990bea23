import { encodeSetCode } from "@wordtangle/io/sets";
import { expect, it } from "vitest";
import { expectRoomForLargeText, pasteResults, press, tableOn } from "./classroom.ts";
import { describeInBrowser, expectAccessible } from "./harness.ts";
import { restoreClass, schoolYear, someResult } from "./school.ts";

describeInBrowser("a markbook", (site) => {
  it("draws the rows in sight, leads to a pupil's words, and is erased", async () => {
    const { id, names, sets, backup } = await schoolYear(150, 2);
    const page = await site.visit("#/library");
    await restoreClass(page, backup);
    await page.goto(`${site.url}#/teachers`);
    await page.getByRole("link", { name: "My classes" }).click();
    await page.getByRole("link", { name: "4B 150 pupils" }).click();
    await page.getByText(/^Still to hand in Week 2: Max Aowe/).waitFor();
    const rows = await tableOn(page);
    expect(rows[0]).toEqual(["Ana Aowe", "", "7/10 +1"]);
    expect(rows.length).toBeLessThan(40);
    await page.locator(".markbook").evaluate((table) => table.scrollTo(0, 1e6));
    await expect.poll(async () => (await tableOn(page)).at(-1)?.[0]).toBe(names.at(-1));

    await pasteResults(page, someResult(sets[0]!, "<b>Annie", 0));
    await page.getByLabel("Who is “<b>Annie”?").selectOption("Ana Aowe");
    await press(page, "Remember");
    await page.locator(".markbook").evaluate((table) => table.scrollTo(0, 0));
    await expect.poll(async () => (await tableOn(page))[0]?.[1]).toBe("10/10");
    // The class's hardest words are offered to it, and one pupil's are not.
    const offeredTo = () => page.getByRole("combobox", { name: "Class" }).inputValue();
    await page.getByRole("link", { name: "Week 2" }).press("Enter");
    await page.getByRole("button", { name: /^New set of/ }).press("Enter");
    await expect.poll(offeredTo).toBe(id);
    await page.goto(`${site.url}#/class/${id}`);
    await page.getByRole("link", { name: "Ana Aowe", exact: true }).press("Enter");
    await press(page, "New set of the 3 words to practise");
    await page.getByRole("option", { name: "4B" }).waitFor({ state: "attached" });
    expect(await offeredTo()).toBe("");

    await page.goto(`${site.url}#/class/${id}`);
    await press(page, "Edit the class");
    await press(page, "Erase this class");
    await press(page, "Erase for good");
    await page.getByText("Paste a register").waitFor();
    await page.goto(`${site.url}#/library`);
    await page.getByRole("link", { name: "Results", exact: true }).nth(1).waitFor();
  });

  it("and its pages are accessible, and say when there is no camera @slow", async () => {
    const { id, sets, backup } = await schoolYear(45, 2);
    const page = await site.visit("#/library");
    await restoreClass(page, backup);
    const check = async (text: string | RegExp): Promise<void> => {
      await page.getByText(text).first().waitFor();
      await expectAccessible(page);
      await expectRoomForLargeText(page);
    };
    await page.goto(`${site.url}#/class/${id}`);
    await pasteResults(page, someResult(sets[0]!, "Annie", 0));
    await check("Who is “Annie”?");
    await page.getByRole("link", { name: "Ana Aowe", exact: true }).press("Enter");
    await check("Words they keep missing");
    await page.getByRole("link", { name: "Week 2" }).press("Enter");
    await check("Hardest words");
    await page.goto(`${site.url}#/scan/class/${id}`);
    await check(/No camera was found|The camera is blocked/);
    await page.goto(`${site.url}#/s/${encodeSetCode({ ...sets[0]!, names: ["<i>Ana", "Bo"] })}`);
    await check("<i>Ana");
    const plain = await site.visit("#/scan", { plainHttp: true });
    await plain.getByText("only to sites whose address starts with https").waitFor();
  });
});
