import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { DIST, type Site } from "./site.ts";

export const singleTemplate = (): Promise<string> => readFile(join(DIST, "single.html"), "utf8");

/** Opens a page from a folder of its own, offline and in a fresh profile. Any request is a fault. */
export async function openFromDisk(site: Site, html: string | Buffer): Promise<Page> {
  const folder = await mkdtemp(join(tmpdir(), "wordtangle-page-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "puzzle.html");
  await writeFile(file, html);
  const address = pathToFileURL(file).href;
  const page = await site.visit("icon.svg");
  await page.context().setOffline(true);
  page.on("request", (request) => {
    const url = request.url();
    if (url !== address && !url.startsWith("blob:")) site.faults.push(`Requested ${url}`);
  });
  await page.goto(address);
  return page;
}
