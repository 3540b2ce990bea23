// A language is one file of the web app. This copies what it says on paper, so that every program can print in it.
import { readdirSync } from "node:fs";
import { writeModule } from "./write-module.ts";

const FOLDER = new URL("../../../../apps/web/src/languages/", import.meta.url);

const wordings: Record<string, unknown> = {};
for (const file of readdirSync(FOLDER).sort()) {
  const tag = /^([a-z]+)\.ts$/.exec(file)?.[1];
  if (!tag) continue;
  const { sheet, direction } = await import(new URL(file, FOLDER).href);
  if (sheet) wordings[tag] = { ...sheet, direction };
}
writeModule("sheet-wordings", { SHEET_WORDINGS: JSON.stringify(wordings) });
