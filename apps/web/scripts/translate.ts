// Brings the catalogues up to date with the source, and lists what they lack. See docs/translating.md.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { clashesIn, faultsIn } from "../build/languages/check.ts";
import { readEnglish } from "../build/languages/english.ts";
import {
  FOLDERS,
  formatPo,
  languageTags,
  PARTS,
  pathOf,
  readLanguage,
  translationIn,
} from "../build/languages/po.ts";
import { ROOT } from "../build/languages/source.ts";
import { idOf, updated } from "../build/languages/update.ts";

/** By each entry's name: its `english` and `notes`, and its translation under each language's tag. */
type Batch = Record<string, Record<string, string | undefined>>;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { export: { type: "string" }, import: { type: "string", multiple: true } },
});
if (positionals.some((tag) => !/^[a-z]{2,3}$/.test(tag) || tag === "en")) {
  console.error(
    "Usage: pnpm translate [TAG...] [--export FILE] [--import FILE], with tags such as es",
  );
  process.exit(2);
}

const english = readEnglish();
const faults = [...english.faults, ...clashesIn(english.sentences)];
const batches = (flags.import ?? []).map((file): Batch => JSON.parse(readFileSync(file, "utf8")));
const ids = new Set(english.sentences.map((it) => idOf(it.part, it.context, it.english)));
for (const id of batches.flatMap(Object.keys)) {
  if (!ids.has(id)) faults.push(`${JSON.stringify(id)} was not imported: there is no such entry.`);
}

const lacking: Batch = {};
for (const tag of positionals.length > 0 ? positionals : languageTags()) {
  const given = (id: string) => batches.map((batch) => batch[id]?.[tag]).findLast(Boolean);
  const language = updated(tag, readLanguage(tag), english.sentences, given);
  for (const part of PARTS) {
    mkdirSync(join(ROOT, FOLDERS[part]), { recursive: true });
    writeFileSync(join(ROOT, pathOf(tag, part)), formatPo(language[part]));
    for (const entry of language[part].entries.filter((each) => !translationIn(each))) {
      const { msgctxt, msgid, msgstr, comments } = entry;
      const id = idOf(part, msgctxt, msgid);
      lacking[id] ??= {
        english: id.startsWith(msgid) ? undefined : msgid,
        notes: [comments?.reference, comments?.extracted].filter(Boolean).join("\n"),
      };
      if (msgstr[0]) lacking[id][`${tag}, before`] = msgstr[0];
      lacking[id][tag] = "";
    }
  }
  faults.push(...faultsIn(tag, language, english.sentences));
}

if (flags.export) writeFileSync(flags.export, `${JSON.stringify(lacking, null, 2)}\n`);
for (const fault of faults) console.log(fault);
console.log(
  `Entries to translate: ${Object.keys(lacking).length}. Faults in all: ${faults.length}.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
