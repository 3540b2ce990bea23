// Compiles the worksheets' catalogues. What one lacks stays in English.
import { readdirSync, readFileSync } from "node:fs";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { po } from "gettext-parser";
import { wording as english } from "../../src/worksheet/locales/en.ts";
import { writeModule } from "./write-module.ts";

const FOLDER = new URL("../../src/worksheet/locales/", import.meta.url);

/** A message as it reads for one plural category, with its values in braces. */
function formOf(message: CompiledMessage, category: string): string {
  const parts = message.map((token) => {
    if (typeof token === "string") return token === "#" ? "{count}" : token;
    const [name, , cases] = token;
    if (typeof cases !== "object") return `{${name}}`;
    return formOf((cases[category] ?? cases.other) as CompiledMessage, category);
  });
  return parts.join("");
}

function wordingIn(tag: string): Record<string, unknown> {
  const { headers, translations } = po.parse(readFileSync(new URL(`${tag}.po`, FOLDER), "utf8"));
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const wording: Record<string, unknown> = {
    ...english,
    direction: headers["X-Direction"] ?? "ltr",
  };
  for (const [key, original] of Object.entries(english)) {
    const [entry] = Object.values(translations[key] ?? {});
    if (!entry?.msgstr[0] || entry.comments?.flag?.includes("fuzzy")) continue;
    try {
      const message = compileMessageOrThrow(entry.msgstr[0]);
      if (key === "example") wording[key] = entry.msgstr[0].split(" ");
      else if (typeof original === "string") wording[key] = formOf(message, "other");
      else
        wording[key] = Object.fromEntries(pluralCategories.map((it) => [it, formOf(message, it)]));
    } catch {
      console.warn(`${tag}.po: "${key}" is not valid ICU, so it stays in English.`);
    }
  }
  return wording;
}

const tags = readdirSync(FOLDER).flatMap((file) => /^(\w+)\.po$/.exec(file)?.[1] ?? []);
const wordings = Object.fromEntries(tags.sort().map((tag) => [tag, wordingIn(tag)]));
writeModule("sheet-wordings", { SHEET_WORDINGS: JSON.stringify(wordings) });
