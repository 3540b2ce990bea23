import { createRequire } from "node:module";
import type { CompatData, CompatStatement, Identifier } from "@mdn/browser-compat-data";
import { parse, tokenizer } from "acorn";
import { OLDEST } from "../build/browsers.ts";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

function inEveryBrowser({ support }: CompatStatement): boolean {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser as keyof typeof OLDEST] ?? []]
      .flat()
      .some(
        ({ version_added: since, flags }) =>
          !flags && parseFloat(String(since).replace("≤", "")) <= oldest,
      ),
  );
}

const featuresOf = (group: Identifier): [string, Identifier][] =>
  Object.entries(group).filter(([name]) => name !== "__compat") as [string, Identifier][];

/** The names that mean only features which one of the oldest browsers lacks. */
function newerNames(features: readonly [string, Identifier][]): Set<string> {
  const named = features.map(([name, { __compat }]) => ({
    name: name.replace(/_static$/, ""),
    old: !__compat || inEveryBrowser(__compat),
  }));
  const old = new Set(named.filter((feature) => feature.old).map(({ name }) => name));
  return new Set(named.map(({ name }) => name).filter((name) => !old.has(name)));
}

const globals = [...featuresOf(data.javascript.builtins!), ...featuresOf(data.api)];
const NEWER_GLOBALS = newerNames(globals);
const NEWER_METHODS = newerNames(globals.flatMap(([, owner]) => featuresOf(owner)));
const NEWER_STATICS = new Set(
  globals.flatMap(([name, owner]) =>
    [...newerNames(featuresOf(owner))].map((key) => `${name}.${key}`),
  ),
);

/**
 * What a script uses that one of the oldest browsers lacks. There are no types to go by, so a
 * method counts if only newer features have its name, and none of the app's scripts defines it.
 */
export function newerInScripts(scripts: ReadonlyMap<string, string>): Map<string, string> {
  const found = new Map<string, string>();
  const defined = new Set<string>();
  const called = new Map<string, string>();
  for (const [file, code] of scripts) {
    const options = { ecmaVersion: 2022, sourceType: "module" } as const;
    parse(code, options);
    const words = [...tokenizer(code, options)].map(({ start, end }) => code.slice(start, end));
    for (const [at, word] of words.entries()) {
      const [before, after] = [words[at - 1], words[at + 1]];
      // A pattern that is built in a `try` has a plainer one in its `catch`.
      const isTried = (): boolean =>
        words[at - 3] === "RegExp" && words.slice(Math.max(0, at - 16), at).includes("try");
      if (/\(\?<[=!]/.test(word) && !isTried())
        found.set("lookbehind", `${file}: ${word.slice(0, 60)}`);
      if (word === "static" && after === "{") found.set("static block", file);
      const isMember = before === "." || before === "?.";
      if (isMember && NEWER_STATICS.has(`${words[at - 2]}.${word}`)) found.set(word, file);
      if (isMember && after === "(" && NEWER_METHODS.has(word)) called.set(word, file);
      if (isMember ? after === "=" : after === ":" || after === "(") defined.add(word);
      const isUsed = !isMember && (before === "new" || after === "." || after === "(");
      if (isUsed && word.length > 3 && NEWER_GLOBALS.has(word)) found.set(word, file);
    }
  }
  for (const [name, file] of called) if (!defined.has(name)) found.set(name, file);
  return found;
}

const types = featuresOf(data.css.types!);
const NEWER_CSS = [
  [/[{;]([a-z][\w-]*):[^{};]*(?=[;}])/g, newerNames(featuresOf(data.css.properties!))],
  [/@([\w-]+)/g, newerNames(featuresOf(data.css["at-rules"]!))],
  [/:([a-z][\w-]*)(?=[^{};]*\{)/g, newerNames(featuresOf(data.css.selectors!))],
  [
    /([a-z][\w-]*)\((?=[^{};]*[;}])/g,
    newerNames([...types, ...types.flatMap(([, type]) => featuresOf(type))]),
  ],
] as const;

/** What a built style sheet uses that one of the oldest browsers lacks. */
export function newerInStyles(css: string): string[] {
  const found = NEWER_CSS.flatMap(([pattern, newer]) =>
    [...css.matchAll(pattern)].map(([, name]) => name!).filter((name) => newer.has(name)),
  );
  if (/[{};]\s*&/.test(css)) found.push("nesting");
  if (/@media[^{]*[<>]/.test(css)) found.push("media range");
  if (/\d(cq(w|h|i|b|min|max)|r?lh)\b/.test(css)) found.push("newer unit");
  for (const [rule] of css.matchAll(/\{[^{}]*\d[dsl]vh[^{}]*\}/g)) {
    if (!/\dvh/.test(rule)) found.push("dvh");
  }
  return found;
}
