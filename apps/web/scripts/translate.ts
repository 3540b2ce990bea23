// Prints what a language lacks, as lines to paste into its file, and then what it has wrong.
import { existsSync } from "node:fs";
import { relative } from "node:path";
import {
  clashesIn,
  faultsIn,
  keysIn,
  pathOf,
  pluralCategories,
  readLanguage,
} from "../build/languages/check.ts";
import { readApp, readCodes, readSayings, SRC } from "../build/languages/english.ts";

const [tag = "", only] = process.argv.slice(2);
if (!/^[a-z]{2,3}$/.test(tag) || ![undefined, "phrases", "messages"].includes(only)) {
  console.error("Give a language, and perhaps a section: pnpm translate es [phrases|messages]");
  process.exit(2);
}

const file = readLanguage(tag, existsSync(pathOf(tag)) ? undefined : "");
const { phrases, faults } = readApp();
const codes = readCodes();
const oneLine = (text: string): string => text.replace(/\s+/g, " ");

function printPhrases(): void {
  const done = keysIn(file, "phrases");
  const forms = [...pluralCategories(tag).keys()].map((form) => `${form}: ""`).join(", ");
  let heading = "";
  for (const { english, one, file: source } of phrases) {
    if (done.has(english)) continue;
    done.add(english);
    if (heading !== source) console.log(`  // ${relative(SRC, source)}`);
    heading = source;
    console.log(`  ${JSON.stringify(english)}: ${one ? `{ ${forms} }, // ${one}` : '"",'}`);
  }
}

function printMessages(): void {
  const done = keysIn(file, "messages");
  const sayings = readSayings();
  for (const [code, values] of codes) {
    if (done.has(code)) continue;
    const said = sayings.filter((saying) => saying.code === code);
    for (const { place, english } of said) {
      console.log(`  // ${oneLine(english)} (${place.replace("packages/", "")})`);
    }
    if (said.length === 0) console.log("  // Search the packages for this code.");
    console.log(`  "${code}": (${values === "NoValues" ? "" : oneLine(values)}) => "",`);
  }
}

if (only !== "messages") printPhrases();
if (only !== "phrases") printMessages();
const all = [...faults, ...clashesIn(phrases), ...faultsIn(file, phrases, codes.keys())];
for (const fault of all) if (!fault.includes(" is missing from ")) console.log(fault);
console.log(`Faults, with what is missing: ${all.length}.`);
process.exitCode = all.length > 0 ? 1 : 0;
