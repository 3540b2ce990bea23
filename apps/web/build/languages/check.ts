import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { ESTree } from "vite";
import { digest } from "../../src/ui/words.ts";
import { type Phrase, SRC } from "./english.ts";
import {
  callsOf,
  exportIn,
  keyOf,
  lineOf,
  parse,
  propertiesOf,
  type Source,
  stringIn,
} from "./syntax.ts";

/** A file of src/languages, parsed. */
export interface LanguageFile extends Source {
  readonly tag: string;
  readonly exports: ReadonlyMap<string, ESTree.Expression>;
}

export const pathOf = (tag: string): string => join(SRC, "languages", `${tag}.ts`);

export const languageTags = (): string[] =>
  readdirSync(join(SRC, "languages"))
    .filter((file) => /^[a-z]+\.ts$/.test(file))
    .map((file) => basename(file, ".ts"))
    .sort();

export function readLanguage(tag: string, text?: string): LanguageFile {
  const source = parse(pathOf(tag), text);
  const exports = source.program.body.map(exportIn).filter((entry) => entry !== undefined);
  return { ...source, tag, exports: new Map(exports) };
}

export const keysIn = (file: LanguageFile, name: string): Set<string> =>
  new Set(propertiesOf(file.exports.get(name)).map(keyOf));

/** A language's plural categories, each with its counts. Those for millions alone are left out. */
export function pluralCategories(tag: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(tag);
  const categories = new Map<string, number[]>();
  for (let count = 0; count < 200; count++) {
    categories.set(rules.select(count), [...(categories.get(rules.select(count)) ?? []), count]);
  }
  return categories.set("other", categories.get("other") ?? []);
}

const namesIn = (text: string): string[] => [...text.matchAll(/\{(\w+)\}/g)].map(([all]) => all);

/** English that two calls use in ways that one translation cannot serve. */
export function clashesIn(phrases: readonly Phrase[]): string[] {
  const seen = new Map<number, Phrase>();
  return phrases.flatMap((phrase) => {
    const other = seen.get(digest(phrase.english)) ?? phrase;
    seen.set(digest(phrase.english), other);
    if (other.english === phrase.english && !other.one === !phrase.one) return [];
    return `${phrase.file}: "${phrase.english}" shares a key with "${other.english}" in ${other.file}. Add a note after a bar to one.`;
  });
}

/** Everything that a language lacks, has to spare or has wrong, each with its file and key. */
export function faultsIn(
  file: LanguageFile,
  phrases: readonly Phrase[],
  codes: Iterable<string>,
): string[] {
  const faults: string[] = [];
  const fault = (key: string, problem: string): void =>
    void faults.push(`src/languages/${file.tag}.ts: ${JSON.stringify(key)} ${problem}.`);
  const categories = pluralCategories(file.tag);

  const checkKeys = (name: string, wanted: Set<string>): void => {
    const present = keysIn(file, name);
    for (const key of wanted) if (!present.has(key)) fault(key, `is missing from ${name}`);
    for (const key of present) if (!wanted.has(key)) fault(key, `is in ${name}, but is not used`);
  };
  const checkForms = (key: string, forms: ESTree.Node | undefined): void => {
    const present = propertiesOf(forms).map(keyOf);
    const known: string[] = new Intl.PluralRules(file.tag).resolvedOptions().pluralCategories;
    for (const form of categories.keys()) {
      if (!present.includes(form)) fault(key, `lacks the plural form "${form}"`);
    }
    for (const form of present) {
      if (!known.includes(form)) fault(key, `has the form "${form}", which this language lacks`);
    }
  };
  const checkValues = (key: string, node: ESTree.Node, form?: string): void => {
    const text = stringIn(node);
    if (!text) {
      fault(key, "must be a string literal, and not empty");
      return;
    }
    const [wanted, present] = [namesIn(key.split("|")[0]!), namesIn(text)];
    // A form that serves one count alone may say it in words.
    const spare = form && categories.get(form)?.length === 1 ? "{count}" : "";
    for (const name of wanted) {
      if (!present.includes(name) && name !== spare) fault(key, `lacks the value ${name}`);
    }
    for (const name of present) {
      if (wanted.includes(name) || (form && name === "{count}")) continue;
      fault(key, `has the unknown value ${name}`);
    }
    if (key.includes("|") && text.includes("|")) fault(key, "keeps the note after the bar");
  };

  for (const name of ["name", "direction", "phrases", "messages", "lessons", "sheet"]) {
    if (!file.exports.has(name)) fault(name, "is not exported");
  }
  const english = new Map(phrases.map((phrase) => [phrase.english, phrase]));
  checkKeys("phrases", new Set(english.keys()));
  checkKeys("messages", new Set(codes));
  for (const property of propertiesOf(file.exports.get("phrases"))) {
    const key = keyOf(property);
    if (english.get(key)?.one) {
      checkForms(key, property.value);
      for (const form of propertiesOf(property.value)) checkValues(key, form.value, keyOf(form));
    } else if (english.has(key)) checkValues(key, property.value);
  }
  for (const call of callsOf(file, ["plural"])) {
    checkForms(`plural() on line ${lineOf(file, call)}`, call.arguments[1]);
  }
  for (const property of propertiesOf(file.exports.get("sheet"))) {
    if (property.value.type === "ObjectExpression") checkForms(keyOf(property), property.value);
  }
  return faults;
}
