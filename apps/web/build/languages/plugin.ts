import { KINDS, type Kind } from "@wordtangle/core";
import type { Plugin } from "vite";
import { MUST_BE_COMPLETE } from "../../src/ui/language-file.ts";
import { digest } from "../../src/ui/words.ts";
import { clashesIn, faultsIn, languageTags, pathOf, readLanguage } from "./check.ts";
import { type App, readApp, readCodes } from "./english.ts";
import { exportIn, keyOf, propertiesOf, stringIn, textOf } from "./syntax.ts";

/** What one file of a built language holds. */
interface Cut {
  readonly phrases: ReadonlySet<string>;
  readonly codes: RegExp;
}

const BEFORE_A_BOARD = /^(daily\.|progress\.not-saving|move\.game-over)/;

/** What each board can say during play. Its ending comes with the `rest`. */
const ON_A_BOARD: Readonly<Record<Kind, RegExp>> = {
  tangle:
    /^(tangle\.(?!score)|move\.(off|tile|not-a|guess|no-such-(letter|word)|ambiguous|word|start))/,
  jumble: /^(jumble\.(won|lost|hint|other-word|no-hint)|move\.nothing)/,
  thread: /^thread\.(?!score|word-|no-path|many-|spare|is-the|cannot)/,
};

/** A page that only plays reads no lists or files, and prints nothing. */
const WHILE_PLAYING = new RegExp(
  `^(${KINDS.join("|")}|move|set|share|save|data|daily|progress|qr)\\.`,
);

function cutsOf(app: App, onePage?: string): Record<string, Cut> {
  if (onePage) return { first: { phrases: app.reachedFrom(onePage, true), codes: WHILE_PLAYING } };
  const first = app.reachedFrom("shell/main.tsx");
  const later = (phrases: Iterable<string>) => new Set([...phrases].filter((p) => !first.has(p)));
  const boards = KINDS.map((kind) => {
    const phrases = later(app.reachedFrom(`games/${kind}/${kind}-board.tsx`));
    return [kind, { phrases, codes: ON_A_BOARD[kind] }];
  });
  return {
    first: { phrases: first, codes: BEFORE_A_BOARD },
    ...Object.fromEntries(boards),
    rest: { phrases: later(app.phrases.map(({ english }) => english)), codes: /^/ },
  };
}

const loader = (tag: string, part: string): string =>
  `() => import(${JSON.stringify(`${pathOf(tag)}?part=${part}`)})`;

/** A language's file with only one part's phrases and messages left in it. */
function cutOut(tag: string, part: string, cuts: Record<string, Cut>): string {
  const file = readLanguage(tag);
  const { phrases, codes } = cuts[part]!;
  const statements = file.program.body.map((statement) => {
    const [name, value] = exportIn(statement) ?? [];
    const entries = propertiesOf(value);
    if (name === "phrases") {
      const kept = entries.filter((entry) => phrases.has(keyOf(entry)));
      const lines = kept.map((entry) => `${digest(keyOf(entry))}: ${textOf(file, entry.value)}`);
      return `export const phrases = {${lines}};`;
    }
    if (name === "messages") {
      const kept = entries.filter((entry) => codes.test(keyOf(entry)));
      return `export const messages = {${kept.map((entry) => textOf(file, entry))}};`;
    }
    const home = name === "direction" ? "first" : name === "lessons" && "rest";
    return !name || home === part ? textOf(file, statement) : "";
  });
  const others = Object.keys(cuts).filter((other) => other !== part);
  const parts = others.map((other) => `${other}: ${loader(tag, other)}`);
  if (part === "first") statements.push(`export const parts = {${parts}};`);
  if (others.length > 0) statements.push("export const url = import.meta.url;");
  return statements.join("\n");
}

/**
 * Finds the files in src/languages, checks them against the English, and cuts each into parts, so
 * that a first board waits for few words. A build that makes one page names its entry under src.
 */
export function languages({ onePage }: { onePage?: string } = {}): Plugin {
  let app: App | undefined;
  const read = (): App => (app ??= readApp());
  return {
    name: "languages",
    enforce: "pre",
    buildStart() {
      if (onePage || this.environment.config.command !== "build") return;
      const { phrases, faults } = read();
      const codes = [...readCodes().keys()];
      const all = [
        ...faults,
        ...clashesIn(phrases),
        ...languageTags().flatMap((tag) => faultsIn(readLanguage(tag), phrases, codes)),
      ];
      if (all.length === 0) return;
      const help = `Faults in the translations: ${all.length}. See docs/translating.md.`;
      if (MUST_BE_COMPLETE) this.error([...all, help].join("\n"));
      this.warn(help);
    },
    resolveId: (id) => (/^virtual:language(s|-names)$/.test(id) ? `\0${id}` : null),
    load(id) {
      if (id === "\0virtual:languages") {
        const entries = languageTags().map((tag) => `${tag}: ${loader(tag, "first")}`);
        return `export const LANGUAGES = {${entries}};`;
      }
      if (id === "\0virtual:language-names") {
        const names: Record<string, string | undefined> = { en: "English" };
        for (const tag of languageTags())
          names[tag] = stringIn(readLanguage(tag).exports.get("name"));
        return `export const LANGUAGE_NAMES = ${JSON.stringify(names)};`;
      }
      const [, tag, part] = /\/languages\/(\w+)\.ts\?part=(\w+)$/.exec(id) ?? [];
      return tag ? cutOut(tag, part!, cutsOf(read(), onePage)) : null;
    },
  };
}
