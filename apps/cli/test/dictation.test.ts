// A French list becomes a dictated test, three pupils sit it, and both apps give one table.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type GameSet, setWords } from "@wordtangle/core";
import { readSetCode } from "@wordtangle/io/sets";
import { expect, test } from "vitest";
import {
  expectRoomForLargeText,
  giveName,
  pasteResults,
  press,
  scan,
  skip,
  spoken,
  tableOn,
  withVoices,
} from "../../web/test/classroom.ts";
import { downloadFrom, paste, ready, visitCreate } from "../../web/test/creating.ts";
import { describeInBrowser, expectAccessible } from "../../web/test/harness.ts";
import { button } from "../../web/test/play.ts";
import { sandbox } from "./run.ts";

const LIST = `French,English
l'école (f),school
le copain / la copine,friend
aujourd'hui,today
Noël,Christmas
(se) laver,to wash`;
const HEARD = ["l'école", "le copain", "aujourd'hui", "noël", "laver"];
/** What each pupil first types. A "?" asks for a hint, a "-" skips, and a "!" begins what is wrong. */
const CLASS = {
  Amélie: ["L’école", "la copine", "aujourd'hui", "noël", "se laver"],
  Ben: ["!l'ecole", "?", "!aujourdhui", "Noël", "-"],
  Chloé: ["!L'ecole", "le copain", "!=merde", "!Noel", "laver"],
};
const CSV = [
  "\ufeffName,Found,Of,l'école (f),le copain / la copine,aujourd'hui,Noël,(se) laver,With hints,Marks from",
  "Amélie,5,5,found,found,found,found,found,0,test",
  "Ben,1,5,missed: l'ecole,hinted,missed: aujourdhui,found,missed,1,test",
  "Chloé,2,5,missed: L'ecole,found,missed: =merde,missed: Noel,found,0,test",
  "",
].join("\r\n");

describeInBrowser("a French list @slow", (site) => {
  test("is dictated to three pupils, and both apps give one table", {
    timeout: 150_000,
  }, async () => {
    const teacher = await visitCreate(site);
    await paste(teacher, LIST);
    await ready(teacher);
    await press(teacher, "Set for a class");
    for (const choice of ["Spelling test", "A voice"])
      await teacher.getByRole("radio", { name: choice }).check();
    await press(teacher, "Get the link");
    const link = await teacher.getByLabel("Link for pupils").inputValue();

    const handedIn: string[] = [];
    for (const [name, attempts] of Object.entries(CLASS)) {
      const pupil = await site.visit(new URL(link).hash, {
        prepare: (page) => withVoices(page, "fr-FR"),
      });
      await giveName(pupil, name);
      const write = async (text: string): Promise<void> => {
        await pupil.getByRole("textbox").fill(text);
        await pupil.getByRole("textbox").press("Enter");
      };
      const hears = (at: number) =>
        expect
          .poll(async () => (await spoken(pupil)).at(-1)?.toLowerCase(), { timeout: 10_000 })
          .toMatch(new RegExp(`^fr-fr .*${HEARD[at]}`));
      for (const [at, attempt] of attempts.entries()) {
        await hears(at);
        if (attempt === "?") await press(pupil, "Hint");
        if (attempt === "-") await skip(pupil);
        else await write(attempt === "?" ? HEARD[at]! : attempt.replace("!", ""));
        if (attempt.startsWith("!")) await write(HEARD[at]!);
      }
      // The wrong words come again, unmarked.
      for (const [at, attempt] of attempts.entries())
        if (attempt.startsWith("!")) await write(HEARD[at]!);
      await press(pupil, "Finish");
      if (name === "Ben") await pupil.getByText("Score: 1 of 5, and 1 with hints").waitFor();
      handedIn.push((await scan(pupil.getByRole("img", { name: "QR code of your result" })))!);
      await pupil.context().close();
    }
    expect(handedIn.map((each) => /#\/r\/(r\d)/.exec(each)?.[1])).toEqual(["r1", "r2", "r2"]);

    await teacher.getByRole("dialog").getByRole("link", { name: "Results" }).press("Enter");
    await pasteResults(teacher, handedIn.join("\n"));
    await expect
      .poll(() => tableOn(teacher))
      .toEqual([
        ["Amélie", "5/5", ..."✓✓✓✓✓"],
        ["Ben", "1/5 +1", "✕l'ecole", "?", "✕aujourdhui", "✓", "✕"],
        ["Chloé", "2/5", "✕L'ecole", "✓", "✕=merde", "✕Noel", "✓"],
      ]);
    await teacher.getByText("These marks are from a test").waitFor();
    expect(await teacher.locator(".hardest ul").first().innerText()).toBe("l'ecole ×2");
    expect(String((await downloadFrom(button(teacher, "Download CSV"))).bytes)).toBe(CSV);
    await expectAccessible(teacher);
    await expectRoomForLargeText(teacher);
    await press(teacher, "Ben");
    await teacher.getByText("Wrote: aujourdhui").waitFor();
    await press(teacher, "Close");

    const { folder, run, json } = sandbox();
    writeFileSync(join(folder, "chat.txt"), handedIn.join(" merci\n"));
    const args = ["results", "chat.txt", "--set", link];
    const [table] = json([...args, "--csv", "marks.csv", "--missed"]);
    expect(readFileSync(join(folder, "marks.csv"), "utf8")).toBe(CSV);
    expect(table.pupils[1]).toMatchObject({ name: "Ben", found: 2, unaided: 1, of: 5 });
    expect(table.pupils[1].words[0]).toMatchObject({ outcome: "missed", wrote: "l'ecole" });
    expect(readSetCode(table.missedSet.code).games).toMatchObject([
      { prompt: "voice", words: { length: 5 } },
    ]);
    const { stdout } = run(args);
    expect(
      stdout
        .split("\n")
        .slice(1, 4)
        .map((line) => line.replace(/ +/g, " ")),
    ).toEqual(["Amélie 5/5 ✓ ✓ ✓ ✓ ✓", "Ben 1/5 +1 ✗ ? ✗ ✓ ✗", "Chloé 2/5 ✗ ✓ ✗ ✗ ✓"]);
    expect(stdout).toContain(`"aujourdhui" for aujourd'hui`);
    expect(stdout).toContain(`2 wrote "l'ecole"`);

    await teacher.getByRole("link", { name: "Misspellings on the whiteboard" }).press("Enter");
    const slide = () => teacher.locator(".misspelt").textContent();
    await expect.poll(slide).toBe("Word 1 of 3schooll'ecole2 pupils");
    await teacher.keyboard.press("ArrowRight");
    await expect.poll(slide).toContain("l'école (f)");
    expect(await teacher.locator(".misspelt mark").allTextContents()).toEqual(["e", "é"]);
    await expectAccessible(teacher);
    await teacher.keyboard.press("PageDown");
    await expect.poll(slide).toBe("Word 2 of 3todayaujourdhui1 pupil•••1 pupil");
    expect(await teacher.content()).not.toMatch(/merde|Chloé/);

    await teacher.getByRole("link", { name: "Back" }).press("Enter");
    await press(teacher, "New set of the 5 words to practise");
    await press(teacher, "Get the link");
    const again = readSetCode(await teacher.getByLabel("Link for pupils").inputValue());
    const texts = (set: GameSet) =>
      setWords(set)
        .map(({ text }) => text)
        .sort();
    expect(again.games).toMatchObject([{ kind: "spell", prompt: "voice" }]);
    expect(texts(again)).toEqual(texts(readSetCode(table.missedSet.code)));
  });
});
