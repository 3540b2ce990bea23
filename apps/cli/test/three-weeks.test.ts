// A register of 30 through three weeks: by paste, by a form's spreadsheet and by the camera.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupCodes } from "@wordtangle/io/internal/sets";
import { encodeResultCode, filledForm, readSetCode, resultLink } from "@wordtangle/io/sets";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { xlsxOf } from "../../../packages/io/test/office-files.ts";
import { runWith } from "../../../packages/io/test/sets.ts";
import { cameraFlags, filmCodes } from "../../web/test/camera.ts";
import { pasteResults, press, scan, skip, tableOn } from "../../web/test/classroom.ts";
import { downloadFrom, field, paste, RIVER, ready, visitCreate } from "../../web/test/creating.ts";
import { CHROMIUM } from "../../web/test/find-browser.ts";
import { button } from "../../web/test/play.ts";
import { registerOf } from "../../web/test/school.ts";
import { DESKTOP, launchSite } from "../../web/test/site.ts";
import { sandbox } from "./run.ts";

const NAMES = [...registerOf(28), "=Cy+1 <b>", "Ross, Benjamin"];
const FORM = "https://forms.example/d/1/viewform?usp=pp_url";
/** Of the four words. A pupil is away in the week whose number their place ends in. */
const scoreOf = (pupil: number, week: number): number | null =>
  pupil % 10 === week + 2 ? null : week === 2 && pupil < 2 ? 0 : (pupil + week) % 5;

async function getLink(teacher: Page, choose = async () => {}): Promise<string> {
  await ready(teacher);
  await press(teacher, "Set for a class");
  await choose();
  await press(teacher, "Get the link");
  const link = await teacher.getByLabel("Link for pupils").inputValue();
  await press(teacher, "Done");
  return link;
}

/** The runs of those who were there, each under the name that `nameOf` gives. */
function runsOf(link: string, week: number, nameOf: (name: string) => string) {
  const set = readSetCode(link);
  return NAMES.flatMap((name, at) => {
    const score = scoreOf(at, week);
    return score === null ? [] : runWith(set, nameOf(name), "f".repeat(score).padEnd(4, "m"));
  });
}

test.skipIf(!CHROMIUM)("three weeks make one markbook @slow", { timeout: 240_000 }, async () => {
  const { folder, run } = sandbox();
  const film = join(folder, "camera.y4m");
  const site = await launchSite({ frugal: true, flags: cameraFlags(film) });
  onTestFinished(site.close);
  const teacher = await visitCreate(site, DESKTOP);
  const newList = async (week: number): Promise<void> => {
    await teacher.goto(`${site.url}#/create/list/week-${week}`);
    await paste(teacher, RIVER.replace("River life", `Week ${week}`));
  };
  const openMarkbook = async (): Promise<void> => {
    await teacher.goto(`${site.url}#/classes`);
    await teacher.getByRole("link", { name: "4B 30 pupils" }).click();
  };
  const carelessly = (name: string): string =>
    name.startsWith("Ross") ? "Benny" : name.toLowerCase().replace(/[éë]/g, "e");

  // Week 1 is typed carelessly and pasted, and a clue is corrected half way through.
  await newList(1);
  const first = await getLink(teacher, async () => {
    await teacher.getByRole("combobox", { name: "Class" }).selectOption("New class…");
    await field(teacher, "Name of the class").fill("4B");
    await teacher.getByRole("textbox", { name: "Pupils" }).fill(`Name\n${NAMES.join("\n")}`);
    await press(teacher, "Save the class");
    await teacher.getByLabel("Pupils tap their name").waitFor();
  });
  await teacher.getByLabel("Clue 1", { exact: true }).fill("It floats on its back");
  await teacher.keyboard.press("Tab");
  const corrected = await getLink(teacher);
  expect(corrected).not.toBe(first);
  const mail = [
    ...runsOf(first, 1, carelessly).slice(0, 12),
    ...runsOf(corrected, 1, carelessly).slice(12),
  ]
    .map((each) => `Here it is: ${encodeResultCode(each)}`)
    .join("\n");
  await openMarkbook();
  await pasteResults(teacher, mail);
  await teacher.getByText("Added 27 results.").waitFor();
  await teacher.getByLabel("Who is “Benny”?").selectOption("Ross, Benjamin");
  await press(teacher, "Remember");
  await teacher.getByText("27 of 30 in").waitFor();

  // In week 2 names are tapped, and a form gathers the codes.
  await newList(2);
  const second = await getLink(teacher, async () => {
    await teacher.getByLabel("Pupils tap their name").check();
    await teacher.getByLabel("Hand in by a form").check();
    await teacher.getByLabel("The pre-filled link").fill(`${FORM}&entry.1=name&entry.2=code`);
    await press(teacher, "Use this form");
    await teacher.getByText("forms.example").waitFor();
  });
  const sent: string[] = [];
  const tablet = await site.visit(second.slice(site.url.length), {
    prepare: (page) =>
      page.context().route("https://forms.example/**", (route) => {
        if (route.request().isNavigationRequest()) sent.push(route.request().url());
        return route.fulfill({ contentType: "text/html", body: "Thank you" });
      }),
  });
  for (const [before, name] of ["Ana", "Bo"].entries()) {
    await press(tablet, name);
    await press(tablet, "Start");
    await skip(tablet);
    await press(tablet, "Go on");
    await press(tablet, "Hand in");
    await tablet.getByText("This opens a form at forms.example").waitFor();
    expect(sent).toHaveLength(before);
    await tablet.getByRole("link", { name: "Send to your teacher" }).press("Enter");
    await expect.poll(() => sent, { timeout: 20_000 }).toHaveLength(before + 1);
    await press(tablet, "Next pupil");
  }
  expect(
    site.faults.splice(0).filter((fault) => !fault.includes("https://forms.example/")),
  ).toEqual([]);
  await press(tablet, "One code for 2 pupils");
  const theirs = sent.map((link) => new URL(link).searchParams.get("entry.2"));
  expect(await scan(tablet.locator(".qr-code"))).toBe(`${site.url}#/r/${theirs.join("/")}`);
  await tablet.context().close();
  const firstName = (name: string): string => name.split(" ").at(name.includes(",") ? 1 : 0)!;
  sent.push(
    ...runsOf(second, 2, firstName)
      .slice(2)
      .map((each) => filledForm(each)!.link),
  );
  const rows = sent.map((link) => {
    const cells = [...new URL(link).searchParams.values()].map(
      (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`,
    );
    return `<row>${cells.join("")}</row>`;
  });
  const sheet = xlsxOf(rows.join(""));
  await openMarkbook();
  await teacher.getByLabel("Spreadsheet").waitFor();
  await teacher.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "form.xlsx"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...sheet],
  );
  await teacher.getByText("Added 27 results.").waitFor();

  // In week 3 four pupils file past the camera, and then a tablet that the rest shared.
  await newList(3);
  const third = await getLink(teacher);
  expect(readSetCode(third)).toMatchObject({ form: expect.stringContaining(FORM) });
  const runs = runsOf(third, 3, carelessly);
  const shown = [
    ...runs.slice(0, 4).map((each) => resultLink(each, site.url)),
    ...groupCodes(runs.slice(4), site.url),
  ];
  filmCodes(film, shown);
  await openMarkbook();
  await teacher.getByRole("link", { name: "Scan" }).press("Enter");
  await teacher.locator(".ticks .in").nth(26).waitFor({ timeout: 90_000 });
  const away = NAMES.filter((_, at) => scoreOf(at, 3) === null);
  expect(await teacher.locator(".ticks li:not(.in)").allTextContents()).toEqual(away);
  const stream = await teacher
    .locator("video")
    .evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream);
  await teacher.getByRole("link", { name: "Done" }).press("Enter");
  await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);

  const scores = NAMES.map((_, at) => [1, 2, 3].map((week) => scoreOf(at, week)));
  const cell = (score: number | null, week: number, at: number): string =>
    score === null ? "" : `${score}/4${week === 1 && at < 2 ? "…" : ""}`;
  await expect
    .poll(() => tableOn(teacher))
    .toEqual(
      NAMES.map((name, at) => [name, ...scores[at]!.map((score, week) => cell(score, week, at))]),
    );
  const csv = (await downloadFrom(button(teacher, "Download CSV"))).bytes;
  const quoted = (name: string): string => name.replace(/^=.*/, `"'$&"`).replace(/.*,.*/, '"$&"');
  expect(String(csv).split("\r\n")).toEqual([
    "\ufeffName,Week 1 (out of 4),Week 2 (out of 4),Week 3 (out of 4)",
    ...NAMES.map((name, at) => [quoted(name), ...scores[at]!].join()),
    "",
  ]);

  const files = { "mail.txt": mail, "form.xlsx": sheet, "scans.txt": shown.join("\n") };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  writeFileSync(join(folder, "4b.txt"), `${NAMES.join("\n")} = Benny`);
  const sets = [`${first},${corrected}`, second, third].flatMap((link) => ["--set", link]);
  run(["results", ...Object.keys(files), ...sets, "--register", "4b.txt", "--csv", "4b.csv"]);
  expect(readFileSync(join(folder, "4b.csv"))).toEqual(csv);
  expect(site.faults).toEqual([]);
});
