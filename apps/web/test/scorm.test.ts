import { type GameSet, newSet } from "@wordtangle/core";
import { scormPackage } from "@wordtangle/io/scorm";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { moodleVisit } from "../../../packages/io/test/moodle.ts";
import { animals, DOG, scriptOf } from "./classroom.ts";
import { DESKTOP, describeInBrowser, type Site } from "./harness.ts";
import { singleTemplate } from "./on-disk.ts";
import { PETS } from "./puzzles.ts";

/** Starts scorm-again, and notes each call that it finds fault with. */
const PLATFORM = `(cmi) => {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromJSON({ cmi });
  Object.assign(window, { lms, errors: [], calls: [], offline: false, API: {} });
  for (const name of ["Initialize", "Finish", "GetValue", "SetValue", "Commit"]) {
    API["LMS" + name] = (...args) => {
      if (offline && name === "Commit") return "false";
      const answer = lms["LMS" + name](...args);
      calls.push(name);
      if (lms.LMSGetLastError() !== "0") errors.push([name, ...args, lms.LMSGetLastError()]);
      return answer;
    };
  }
}`;

/** A platform's page, and in it the package's, one frame further down as Moodle has it. */
async function platformFor(site: Site, set: GameSet) {
  const files = unzipSync(scormPackage(set, await singleTemplate()));
  const start = /href="(.*?)"/.exec(strFromU8(files["imsmanifest.xml"]!))![1]!;
  const pages: Record<string, string> = {
    course: "<!doctype html><title>Course</title><iframe width=900 height=700></iframe>",
    player: `<!doctype html><iframe src="${start}" width=860 height=660></iframe>`,
    [start]: strFromU8(files[start]!),
  };
  const page = await site.visit("icon.svg", DESKTOP);
  await page.route("**/lms/*", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: pages[route.request().url().split("/").pop()!],
    }),
  );
  const frame = page.frameLocator("iframe").frameLocator("iframe");
  const show = (src: string) =>
    page
      .locator("iframe")
      .evaluate(
        (element: HTMLIFrameElement, to) =>
          new Promise((onload) => Object.assign(element, { onload, src: to })).then(() => {}),
        src,
      );
  return {
    page,
    frame,
    press: (name: string) => frame.getByRole("button", { name, exact: true }).press("Enter"),
    async launch(cmi: object | null) {
      await page.goto(`${site.url}lms/course`);
      await page.addScriptTag({ path: scriptOf("scorm-again/scorm12") });
      if (cmi) await page.evaluate(`(${PLATFORM})(${JSON.stringify(cmi)})`);
      await show("player");
    },
    /** Visits the stand-in for Moodle, which the page holds as `moodle`. */
    async visitMoodle(tracks?: object) {
      if (tracks) {
        await page.goto(`${site.url}lms/course`);
        await page.evaluate(`moodle = ${JSON.stringify({ tracks })}`);
      } else await show("about:blank");
      await page.evaluate(`API = (${moodleVisit})(moodle); 0`);
      await show("player");
    },
    /** Leaves the activity, and gives what the platform then holds. */
    async leave() {
      await show("about:blank");
      expect(await page.evaluate("errors")).toEqual([]);
      expect(await page.evaluate("calls.filter((name) => name === 'Finish').length")).toBe(1);
      return held(page);
    },
  };
}

const held = async (page: Page) => JSON.parse(await page.evaluate("JSON.stringify(lms.cmi)"));
const pupil = (student_name: string, more = {}) => ({ core: { student_name }, ...more });

describeInBrowser("a SCORM package", (site) => {
  it("reports each word, and resumes from the platform's data alone @slow", async () => {
    const { page, frame, press, launch, leave } = await platformFor(site, animals());
    const type = async (text: string) => {
      await frame.getByRole("grid").waitFor();
      await page.keyboard.type(text);
    };
    await launch(pupil("Núñez, Ana"));
    await frame.getByText("Hello, Ana Núñez!").waitFor();
    await press("Start");
    await type("?at\ne");
    await expect.poll(() => frame.locator(".guess").textContent()).toBe("TE");
    const first = await leave();
    expect(first.core).toMatchObject({
      lesson_status: "incomplete",
      exit: "suspend",
      score: { raw: "0", min: "0", max: "100" },
    });

    await launch(pupil("Okafor, Ben"));
    await frame.getByText("Hello, Ben Okafor!").waitFor();
    await frame.getByText("0 of 7 done").waitFor();
    await leave();

    const { suspend_data, interactions } = first;
    const core = { student_name: "Núñez, Ana", student_id: "with no copy on this device" };
    await launch({ core, suspend_data, interactions });
    await press("Keep playing");
    await type("a\n");
    for (const name of ["Next game", "Skip", "Show the word", "Next game"]) await press(name);
    await type("henpigcowfarm");
    await press("Finish");
    await frame.getByText("Keep this code").waitFor();
    const last = await leave();
    expect(last.core).toMatchObject({ lesson_status: "completed", exit: "", score: { raw: "71" } });
    expect(last.core.session_time).toMatch(/^00:00:\d\d/);
    const words = Object.values<Record<string, string>>(last.interactions);
    expect(words.map(({ id, result, student_response }) => [id, result, student_response])).toEqual(
      [
        ["word-1-CAT", "neutral", "CAT (hinted)"],
        ["word-2-TEA", "correct", "TEA"],
        ["word-3-DOG", "wrong", ""],
        ...["HEN", "PIG", "COW", "FARM"].map((word, at) => [
          `word-${at + 4}-${word}`,
          "correct",
          word,
        ]),
      ],
    );
  });

  it("in Moodle, loses no grade to an early exit or a dead network, and always has a code @slow", async () => {
    const { page, frame, press, visitMoodle } = await platformFor(site, newSet([PETS]));
    const code = () => frame.getByLabel("Your code").inputValue();
    const grade = () =>
      page.evaluate(`["lesson_status", "score.raw"].map((of) => moodle.tracks["cmi.core." + of])`);
    const win = async () => {
      await press("Start");
      await frame.getByRole("grid").waitFor();
      await page.keyboard.type("at\nea\n");
      await press("Finish");
      return code();
    };
    await visitMoodle({ "cmi.core.student_id": "1", "cmi.core.student_name": "Ana" });
    await frame.getByText("Hello, Ana!").waitFor();
    await visitMoodle();
    await frame.getByText("Hello, Ana!").waitFor();
    await page.evaluate("moodle.down = true");
    const won = await win();
    expect(await frame.locator("main").innerText()).not.toContain("has your result");
    expect(await grade()).toEqual(["incomplete", undefined]);
    await page.evaluate("moodle.down = false; frames[0][0].dispatchEvent(new Event('online'))");
    await expect.poll(grade).toEqual(["completed", "100"]);
    await visitMoodle();
    await frame.getByText("Your teacher has your result.").waitFor();
    expect(await code()).toBe(won);

    // Release 2 left this pupil completed, with no score and no run.
    await visitMoodle({ "cmi.core.student_id": "2", "cmi.core.lesson_status": "completed" });
    await frame.getByText("will not take a new score").waitFor();
    const locked = await win();
    await visitMoodle();
    expect([await code(), await grade()]).toEqual([locked, ["completed", undefined]]);
  });

  it("falls back on a code when the platform fails or is not there", async () => {
    const russian = { ...DOG, solution: "кот", scrambled: "окт" };
    const { page, frame, press, launch, leave } = await platformFor(site, newSet([russian]));
    await launch(pupil("", { suspend_data: "of another package" }));
    await frame.getByText("you start from the beginning").waitFor();
    await page.evaluate("offline = true");
    for (const name of ["Start", "Skip", "Show the word", "Finish"]) await press(name);
    expect(await frame.getByLabel("Your code").inputValue()).toMatch(/^r1-/);
    expect((await leave()).interactions[0]).toMatchObject({ id: "word-1", result: "wrong" });

    await launch(null);
    await frame.getByText("not connected").waitFor();
    await frame.getByLabel("What is your name?").waitFor();
  });
});
