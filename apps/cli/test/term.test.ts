// A teacher's week, in a room that the command serves: a workbook, a set, three pupils and a table.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setWords, type TanglePuzzle, traceAnswers } from "@wordtangle/core";
import { encodeSetCode, readSetCode } from "@wordtangle/io/sets";
import { expect, onTestFinished, test } from "vitest";
import { giveName, pasteResults, press, scan, skip, tableOn } from "../../web/test/classroom.ts";
import { downloadFrom, ready, unfold } from "../../web/test/creating.ts";
import { DESKTOP, describeInBrowser, expectAccessible, PHONE } from "../../web/test/harness.ts";
import { button, trace } from "../../web/test/play.ts";
import { CLI, sandbox } from "./run.ts";

const TERM = new URL("../../../packages/io/test/fixtures/list-cases/term.xlsx", import.meta.url);
const WORDS = ["PERRO", "GATO", "ARAÑA", "ROJO", "VERDE", "MARRÓN", "AZUL"];
const OUTCOMES = { "✓": "found", "?": "hinted", "✕": "missed", "·": "not-reached" };
/** Each pupil's name, what becomes of each of `WORDS`, and how many were unaided and hinted. */
const CLASS = [
  ["=Cy+1", "✓✓✕····", 2, 0],
  ["Ana", "✓✓✓✓✓✓✓", 7, 0],
  ["Ben Ødegård", "✓?✕✓✓✕✓", 4, 1],
] as const;

describeInBrowser("a term's workbook @slow", (site) => {
  test("becomes a set, three pupils' results and one table", { timeout: 150_000 }, async () => {
    const { folder, options, json } = sandbox();
    const args = [CLI, "web", "--host", "127.0.0.1", "--port", "0", "--no-open", "--json"];
    const server = spawn(process.execPath, args, options);
    onTestFinished(() => void server.kill());
    const { port } = JSON.parse(String((await once(server.stdout, "data"))[0]));
    // The test's browser takes this name for the loopback address.
    const room = `http://classroom.test:${port}/`;
    const freshProfile = async (address: string, device: typeof PHONE) => {
      const context = await site.browser.newContext({ ...device, reducedMotion: "reduce" });
      context.on("weberror", (error) => site.faults.push(String(error.error().stack)));
      const page = await context.newPage();
      await page.goto(address);
      expect(await page.evaluate("isSecureContext")).toBe(false);
      return page;
    };

    const teacher = await freshProfile(`${room}#/create`, DESKTOP);
    await teacher.getByLabel("Open a file").setInputFiles(fileURLToPath(TERM));
    await ready(teacher);
    await press(teacher, "Set for a class");
    await press(teacher, "Get the link");
    const link = await teacher.getByLabel("Link for pupils").inputValue();
    expect(await teacher.locator(".set-panel .problem").count()).toBe(0);
    await expectAccessible(teacher);
    await press(teacher, "Show the QR code full size");
    expect(await scan(teacher.locator(".full-qr .qr-code"))).toBe(link);
    await expectAccessible(teacher);
    await teacher.keyboard.press("Escape");
    const set = readSetCode(link);
    await unfold(teacher, "For Moodle, Canvas or no internet");
    const page = await downloadFrom(button(teacher, "Single page"));
    expect(String(page.bytes)).toContain(encodeSetCode(set));
    const scorm = await downloadFrom(button(teacher, "SCORM package"));
    expect(String(scorm.bytes)).toContain("imsmanifest.xml");

    const order = setWords(set).map(({ text }) => text);
    expect(order.toSorted()).toEqual(WORDS.toSorted());
    const inOrder = (signs: string) => order.map((word) => signs[WORDS.indexOf(word)]);
    const codes: string[] = [];
    for (const [name, signs] of CLASS) {
      const pupil = await freshProfile(link, PHONE);
      await giveName(pupil, name);
      const plan = inOrder(signs);
      for (const puzzle of set.games as TanglePuzzle[]) {
        if (plan[0] === "·") break;
        for (const [round, { path }] of traceAnswers(puzzle).entries()) {
          await pupil.getByText(`Word ${round + 1} of`).waitFor();
          const sign = plan.shift();
          if (sign === "?") await pupil.keyboard.type("?");
          if (sign === "✕") await skip(pupil).then(() => press(pupil, "Go on"));
          else await trace(pupil, path!);
        }
        await press(pupil, plan.length > 0 ? "Next game" : "Finish");
      }
      if (plan.length > 0) await press(pupil, "Hand in");
      codes.push((await scan(pupil.getByRole("img", { name: "QR code of your result" })))!);
      await pupil.context().close();
    }

    const mail = `Dear teacher,\r\nhere is mine: ${codes[0]}.\r\n\r\n> <${codes[1]}>\r\n`;
    await teacher.getByRole("dialog").getByRole("link", { name: "Results" }).press("Enter");
    await pasteResults(teacher, mail);
    await teacher.getByText("Added 2 results.").waitFor();
    await teacher.goto(codes[2]!);
    await teacher.getByText("Added the result of Ben Ødegård.").waitFor();
    await teacher.reload();
    await expect
      .poll(() => tableOn(teacher))
      .toEqual(
        CLASS.map(([name, signs, unaided, hinted]) => [
          name,
          `${unaided}/7${hinted ? ` +${hinted}` : ""}`,
          ...inOrder(signs),
        ]),
      );
    const hardest = await teacher.locator(".hardest b").allInnerTexts();
    expect(hardest).toEqual(["ARAÑA", "MARRÓN", "GATO"]);

    const outcomes = (signs: string) => inOrder(signs).map((sign) => OUTCOMES[sign]);
    const csv = String((await downloadFrom(button(teacher, "Download CSV"))).bytes);
    expect(csv.trim().split("\r\n")).toEqual([
      `Name,Found,Of,${order},With hints,Marks from`,
      ...CLASS.map(
        ([name, signs, unaided, hinted]) =>
          `${name.replace(/^=.*/, `"'$&"`)},${unaided},7,${outcomes(signs)},${hinted},games`,
      ),
    ]);

    writeFileSync(join(folder, "mail.txt"), mail + codes[2]);
    const [table] = json(["results", "mail.txt", "--set", link, "--csv", "marks.csv"]);
    expect(table).toMatchObject({
      pupils: CLASS.map(([name, signs, unaided, hinted]) => ({
        ...{ name, unaided, found: unaided + hinted, of: 7 },
        words: outcomes(signs).map((outcome, at) => ({ answer: order[at], outcome })),
      })),
      problems: [],
    });
    expect(readFileSync(join(folder, "marks.csv"), "utf8")).toBe(csv);

    await press(teacher, "New set of the 3 words to practise");
    await press(teacher, "Get the link");
    const again = setWords(readSetCode(await teacher.getByLabel("Link for pupils").inputValue()));
    expect(again.map(({ text, clue }) => `${text} ${clue}`).sort()).toEqual([
      "ARAÑA spider",
      "GATO cat",
      "MARRÓN brown",
    ]);
  });
});
