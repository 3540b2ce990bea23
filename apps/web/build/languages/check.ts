// What is wrong with a language's catalogues.
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { digest } from "../../src/ui/words.ts";
import type { Sentence } from "./english.ts";
import { type Entry, isFuzzy, type Language, MESSAGE, PARTS, pathOf, phraseKey } from "./po.ts";
import { namesFor } from "./shapes.ts";
import { idOf } from "./update.ts";

/** A language's plural categories, each with its counts. Those for millions alone are left out. */
function pluralCategories(tag: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(tag);
  const categories = new Map<string, number[]>();
  for (let count = 0; count < 200; count++) {
    categories.set(rules.select(count), [...(categories.get(rules.select(count)) ?? []), count]);
  }
  return categories.set("other", categories.get("other") ?? []);
}

/** Phrases that a built language could not tell apart. */
export function clashesIn(sentences: readonly Sentence[]): string[] {
  const seen = new Map<number, string>();
  return sentences.flatMap(({ context, english, part }) => {
    if (part === "paper" || context.startsWith(MESSAGE)) return [];
    const key = phraseKey(english, context);
    const other = seen.get(digest(key));
    seen.set(digest(key), key);
    return other ? `"${key}" has the digest of "${other}". Add a note after a bar to one.` : [];
  });
}

const isCount = (key: string): boolean => /^\d+$/.test(key);

function problemsIn(
  entry: Entry,
  sentence: Sentence,
  tag: string,
  categories: Map<string, number[]>,
) {
  const text = entry.msgstr[0]!;
  const { context, english, one, values, part } = sentence;
  const problems = new Set<string>();
  const known = Object.entries(values).flatMap(([name, shape]) => namesFor(name, shape));
  const forms: string[] = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const used = new Set<string>();
  const counted = new Set<string>();

  const checkCases = (name: string, isPlural: boolean, keys: string[]): void => {
    const wanted = isPlural ? categories.keys() : [...(values[name]?.choices ?? []), "other"];
    for (const key of wanted) {
      if (!keys.includes(key))
        problems.add(`lacks the ${isPlural ? "plural form" : "case"} "${key}"`);
    }
    for (const key of isPlural ? keys : []) {
      if (forms.includes(key) || (isCount(key) && part !== "paper")) continue;
      problems.add(`has the form "${key}", which cannot be used here`);
    }
  };
  /** The values that are shown whichever cases are chosen. `#` shows the `counter`. */
  const shownBy = (message: CompiledMessage, counter?: string): string[] =>
    message.flatMap((token) => {
      if (typeof token === "string") return token === "#" && counter ? [counter] : [];
      const [name, type, options] = token;
      used.add(name);
      if (type && !["plural", "select", "number"].includes(type)) problems.add(`uses "${type}"`);
      if (typeof options !== "object") return [name];
      const { offset, ...cases } = options as Record<string, CompiledMessage>;
      const isPlural = type === "plural";
      if (isPlural) counted.add(name);
      checkCases(name, isPlural, Object.keys(cases));
      const each = Object.entries(cases).map(([key, inner]) => {
        if (!isPlural && inner.includes("#")) problems.add("has # inside a select: name the value");
        // A form that serves one count alone may say it in words.
        const isSpelt = isPlural && (isCount(key) || categories.get(key)?.length === 1);
        return [...shownBy(inner, isPlural ? name : undefined), ...(isSpelt ? [name] : [])];
      });
      return each.reduce((all, names) => all.filter((it) => names.includes(it)));
    });

  let shown: string[];
  try {
    shown = shownBy(compileMessageOrThrow(text));
  } catch (error) {
    return [`is not valid ICU: ${(error as Error).message.split(/:?\n/)[0]}`];
  }
  for (const name of used)
    if (!known.includes(name)) problems.add(`has the unknown value {${name}}`);
  for (const name of Object.keys(values)) {
    const isLacking = context.startsWith(MESSAGE)
      ? new RegExp(`\\{[^{}]*\\b${name}\\b`).test(english) &&
        ![...used].some((each) => `_${each}_`.includes(`_${name}_`))
      : english.includes(`{${name}}`) && !shown.includes(name);
    const isWaived = entry.comments?.translator?.includes(`Leaves out {${name}}`);
    if (isLacking && !isWaived) problems.add(`lacks the value {${name}}`);
  }
  if (one && categories.size > 1 && !counted.has("count")) problems.add("needs a plural of count");
  if (part === "paper" && context === "example" && text.split(" ").length !== 4)
    problems.add("needs four tiles");
  return [...problems];
}

/** Everything that a language lacks, has to spare or has wrong, each with its file and entry. */
export function faultsIn(
  tag: string,
  language: Language,
  sentences: readonly Sentence[],
): string[] {
  const categories = pluralCategories(tag);
  return PARTS.flatMap((part) => {
    const entries = new Map(
      language[part].entries.map((it) => [idOf(part, it.msgctxt, it.msgid), it]),
    );
    const faults: string[] = [];
    const fault = (id: string, problem: string) =>
      faults.push(`${pathOf(tag, part)}: ${JSON.stringify(id)} ${problem}.`);
    for (const sentence of sentences.filter((each) => each.part === part)) {
      const id = idOf(part, sentence.context, sentence.english);
      const entry = entries.get(id);
      entries.delete(id);
      if (!entry?.msgstr[0]) fault(id, "is missing");
      else if (isFuzzy(entry) || entry.msgid !== sentence.english) fault(id, "has new English");
      else for (const it of problemsIn(entry, sentence, tag, categories)) fault(id, it);
    }
    for (const id of entries.keys()) fault(id, "is not used");
    return faults;
  });
}
