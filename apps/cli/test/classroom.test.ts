import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setWords } from "@wordtangle/core";
import { qrMatrix, qrSvg } from "@wordtangle/io/qr";
import { tabulateResults } from "@wordtangle/io/results";
import { readSetCode } from "@wordtangle/io/sets";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { qrLines } from "../src/output/qr.ts";
import { roomUrls } from "../src/server/room.ts";
import { hasPseudoTerminal, KEYS, onTerminal } from "./pseudo-terminal.ts";
import { CLI, sandbox } from "./run.ts";

const SITE = "https://example.org/";

function classroom(...flags: string[]) {
  const box = sandbox({ "pets.txt": "3,2,1\nCAT\nDOG\nCAT,It purrs,0,0\n" });
  const [shared] = box.json(["share", "small.txt", "pets.txt", "--set", ...flags]);
  const play = (name: string, input: string) =>
    box.json(["open", shared.code, "--name", name], input);
  const read = (file: string) => readFileSync(join(box.folder, file));
  return { ...box, ...shared, play, read };
}

test("a set goes from files, through three pupils, to a table, a spreadsheet and a new set @slow", () => {
  const { code, link, play, run, json, folder, read } = classroom(
    "--title",
    "Week 1",
    "--base-url",
    SITE,
  );
  expect(link).toBe(`${SITE}#/s/${code}`);
  const ana = play("Ana", "skip\nhint\nee\nee\n");
  expect(ana[0].title).toBe("WordTangle · Week 1 · game 1 of 2");
  expect(ana[1]).toMatchObject({ status: "playing", round: 1, skipped: "TEN" });
  const early = play("=Ben", "es\n").at(-1);
  expect(early).toMatchObject({ found: 1, unaided: 1, of: 3, finished: false });
  const resumed = play(" =ben", "ee\nee\n");
  expect(resumed[0].round).toBe(1);
  const codes = [ana.at(-1), early, resumed.at(-1), play("Zoë", "").at(-1)].map(
    (last) => last.result,
  );
  const text = `Here: ${codes.join(" thanks\r\n")}\r\n${codes[0]}`;
  writeFileSync(join(folder, "mail.txt"), `\ufeff${text}`, "utf16le");
  writeFileSync(join(folder, "more.txt"), `Hello\0\n${codes[0].slice(0, -3)}\n`);

  const args = ["results", "mail.txt", "more.txt", "--set", link];
  const [table] = json([...args, "--csv", "marks.csv", "--missed"]);
  const { pupils, words } = tabulateResults(readSetCode(code), text);
  expect(table).toMatchObject({ pupils, words });
  expect(table.problems).toMatchObject([{ code: "result.damaged", file: "more.txt", line: 2 }]);
  expect(String(read("marks.csv")).split("\r\n")).toEqual([
    "\ufeffName,Found,Of,TEN,LIP,CAT,With hints,Marks from",
    `"'=Ben",3,3,found,found,found,0,games`,
    "Ana,1,3,missed,hinted,found,1,games",
    "Zoë,0,3,not-reached,not-reached,not-reached,0,games",
    "",
  ]);
  const again = setWords(readSetCode(table.missedSet.code)).map(({ answer }) => answer);
  expect(again.sort()).toEqual(["LIP", "TEN"]);
  const shown = run(args);
  expect(shown.stdout).toMatch(/^Ana +1\/3 \+1 +✗ +\? +✓$/m);
  expect(shown.stderr).toContain("more.txt, line 2: warning: A result code is damaged");
  expect(run(["results", "--set", code, "--plain"], text).stdout).toContain(
    "Ana scored 1 of 3, and 1 with hints. With a hint: LIP. Missed: TEN.",
  );
  expect(run(["open", codes[0]]).stderr).toContain("That is a pupil's result");
  expect(play("ana", "").map(({ result }) => result)).toEqual([codes[0]]);
});

test("a set's settings hold in line mode", () => {
  const { play, run, code } = classroom(
    "--no-hints",
    "--no-skipping",
    "--word-bank",
    "--undos",
    "2",
  );
  const [first, hint, skip, help] = play("Ana", "hint\nskip\nhelp\n");
  expect(first).toMatchObject({ wordBank: ["LIP", "TEN"], undos: { E: 2 } });
  expect([hint.reason, skip.reason]).toEqual(["not-allowed", "not-allowed"]);
  expect(help.help.join()).not.toMatch(/ {2}(hint|skip) /);
  expect(run(["open", code])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--name"),
  });
  expect(run(["share", "small.txt", "--no-hints"]).stderr).toContain("Add --set");
});

test("share writes a set's page, QR code and SCORM package, or none of them @slow", () => {
  const files = ["--html", "set.html", "--qr", "set.svg", "--scorm", "set.zip"];
  const { code, link, read, run, folder } = classroom(
    ...files,
    "--as",
    "jumble",
    "--base-url",
    SITE,
  );
  expect(readSetCode(code).games.map(({ solution }) => solution)).toEqual(["ten", "lip", "cat"]);
  expect(String(read("set.html"))).toContain(`content="${code}">`);
  expect(String(read("set.svg"))).toBe(qrSvg(link));
  expect(strFromU8(unzipSync(read("set.zip"))["index.html"])).toContain(`"${code}" data-scorm>`);
  expect(run(["share", "small.txt", "--html", "new.html", "--scorm", "set.zip"]).status).toBe(2);
  expect(existsSync(join(folder, "new.html"))).toBe(false);
  const single = run(["share", "small.txt", "--qr", "one.svg", "--base-url", SITE]).stdout;
  expect(single).toContain("#/p/w1-");
  expect(String(read("one.svg"))).toBe(qrSvg(single.split("\n")[0]));
});

test.skipIf(!hasPseudoTerminal)(
  "on the screen, a pupil gives a name and skips a word",
  async () => {
    const box = classroom("--no-hints", "--word-bank");
    const terminal = onTerminal(box, ["open", box.code]);
    await terminal.shows("What is your name?");
    await terminal.press(`Ana${KEYS.enter}`, "Words  LIP  TEN");
    expect(terminal.screen()).not.toContain("? hint");
    await terminal.press(">", "Skip this word?");
    await terminal.press("y", "Skipped: the word was TEN.");
    await terminal.press("ip", "You found 1 of 2 words.");
    await terminal.press(KEYS.enter, "game 2 of 2");
    await terminal.press(KEYS.escape, "Ana has so far scored 1 of 3.");

    const next = onTerminal(box, ["open", box.code]);
    await next.shows("What is your name?");
    await next.press(`ana${KEYS.enter}`, "Was it you?");
    await next.press(`no${KEYS.enter}`, "Then add your last name.");
    expect(next.screen()).not.toMatch(/found|scored|r1-|game 2/);
    await next.press(`Ana B${KEYS.enter}`, "game 1 of 2");
    await next.press(KEYS.escape, "Ana B has so far scored 0 of 3.");
  },
);

test("an old terminal does not replace a finished run, and ends with the code that counts", async () => {
  const { code, play, options } = classroom();
  play("Ana", "es\n");
  const stale = spawn(process.execPath, [CLI, "open", code, "--name", "Ana", "--json"], options);
  onTestFinished(() => void stale.kill());
  await once(stale.stdout, "data");
  const won = play("Ana", "ee\nee\n").at(-1);
  expect(won).toMatchObject({ found: 3, finished: true });
  stale.stdin.end("give up\ngive up\n");
  const lines = (await stale.stdout.toArray()).join("").trim().split("\n");
  expect([JSON.parse(lines.at(-1)!), ...play("Ana", "")]).toEqual([won, won]);
});

test("web --host answers to a room's name, and still serves only the app", async () => {
  const { options, run } = sandbox();
  const args = [CLI, "web", "--host", "127.0.0.1", "--port", "0", "--no-open"];
  const child = spawn(process.execPath, args, options);
  onTestFinished(() => void child.kill());
  const [url, ...picture] = String((await once(child.stdout, "data"))[0]).split("\n");
  expect(picture[0]).toMatch(/^█{29,}$/);
  const statusOf = async (path: string) => {
    const settings = { path, headers: { host: "classroom.test" } };
    const [response] = await once(request(url, settings).end(), "response");
    return response.resume().statusCode;
  };
  expect(await Promise.all(["/", "/small.txt", "/../cli.js"].map(statusOf))).toEqual([
    200, 404, 404,
  ]);
  expect(run(["web", "--host", "not an address"]).stderr).toContain("is not an address");
});

test("a room on every network lists the likeliest address first", () => {
  const at = (address: string, internal = false) => [{ address, internal, family: "IPv4" }];
  const networks = () => ({
    lo: at("127.0.0.1", true),
    box: at("172.17.0.1"),
    air: at("10.0.0.7"),
  });
  expect(roomUrls("0.0.0.0", { address: "0.0.0.0", port: 80 }, networks)).toEqual([
    "http://10.0.0.7:80/",
    "http://172.17.0.1:80/",
  ]);
  expect(roomUrls("::1", { address: "::1", port: 80 })).toEqual(["http://[::1]:80/"]);
});

test("the terminal's QR code has the link's modules inside a light border", () => {
  const rows = qrLines(SITE).flatMap((line) =>
    ["▄ ", "▀ "].map((dark) => [...line].map((block) => dark.includes(block))),
  );
  expect(rows.slice(4, -5).map((row) => row.slice(4, -4))).toEqual(qrMatrix(SITE));
  expect(rows.slice(0, 4).flat()).not.toContain(true);
});
