// Takes the built app through the tour in Firefox or WebKit. See docs/contributing.md.

import { once } from "node:events";
import { mkdir, mkdtemp, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { DIST, TYPES } from "../../test/built.ts";
import { firefox } from "./firefox.ts";
import { pageOf, watched } from "./page.ts";
import { TOUR } from "./tour.ts";
import { webkit } from "./webkit.ts";

const name = process.argv[2] ?? "";
const launch = new Map(Object.entries({ firefox, webkit })).get(name);
if (!launch) throw new Error("Name an engine: firefox or webkit.");
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const server = createServer(async (request, response) => {
  const file = new URL(request.url!, "http://localhost").pathname.slice(1) || "index.html";
  const body = await readFile(join(DIST, file)).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
  response.end(body && file === "index.html" ? watched(String(body)) : body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

const folder = await mkdtemp(join(tmpdir(), `wordtangle-${name}-`));
const home = join(folder, "profile");
await mkdir(home);
const browser = await launch(home);
const page = pageOf(browser, folder);
console.log(`${name} ${browser.version} at ${await page.size()}. Screenshots are in ${folder}.`);

for (const [stop, visit] of Object.entries(TOUR)) {
  try {
    await visit(page, site, folder);
  } catch (error) {
    process.exitCode = 1;
    console.log(`FAILED ${stop}`, error);
    await page.photograph(`${stop}-failed`);
  }
}
process.exit();
