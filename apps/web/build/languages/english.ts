// What there is to translate, read from the source of the app and the packages.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Visitor } from "vite";
import { UNSEEN_CODES } from "../../src/ui/language-file.ts";
import {
  callsOf,
  filesUnder,
  keyOf,
  lineOf,
  parse,
  propertiesOf,
  stringIn,
  textOf,
} from "./syntax.ts";

export const ROOT: string = fileURLToPath(new URL("../../../..", import.meta.url));
export const SRC: string = join(ROOT, "apps/web/src");

/** One use of `t`, `tn` or `rich`. `one` is the English singular of a plural. */
export interface Phrase {
  readonly english: string;
  readonly one?: string;
  readonly file: string;
}

export interface App {
  readonly phrases: readonly Phrase[];
  /** Calls whose sentence is not a literal, and so cannot be translated. */
  readonly faults: readonly string[];
  /** The phrases of a file and of all that it imports; with `lazily`, of what it loads later too. */
  reachedFrom(file: string, lazily?: boolean): Set<string>;
}

export function readApp(): App {
  const phrases: Phrase[] = [];
  const faults: string[] = [];
  const imports = new Map<string, { path: string; isLazy: boolean }[]>();
  for (const file of filesUnder(SRC).filter((file) => dirname(file) !== join(SRC, "languages"))) {
    const source = parse(file);
    for (const call of callsOf(source, ["t", "tn", "rich"])) {
      const texts = call.arguments.slice(0, call.name === "tn" ? 2 : 1).map(stringIn);
      const place = `${relative(ROOT, file)}:${lineOf(source, call)}`;
      if (texts.includes(undefined))
        faults.push(`${place}: ${call.name}() needs a string literal.`);
      else phrases.push({ english: texts.pop()!, one: texts[0], file });
    }
    const found: { path: string; isLazy: boolean }[] = [];
    const add = (path = "", isLazy = false) => found.push({ path: join(file, "..", path), isLazy });
    new Visitor({
      ImportDeclaration: (node) => void (node.importKind === "type" || add(node.source.value)),
      ExportNamedDeclaration: (node) => void (node.source && add(node.source.value)),
      ImportExpression: (node) => void add(stringIn(node.source), true),
    }).visit(source.program);
    imports.set(file, found);
  }
  const reachedFrom: App["reachedFrom"] = (file, lazily = false) => {
    const files = new Set([join(SRC, file)]);
    for (const each of files) {
      for (const { path, isLazy } of imports.get(each) ?? [])
        if (lazily || !isLazy) files.add(path);
    }
    return new Set(phrases.filter(({ file }) => files.has(file)).map(({ english }) => english));
  };
  return { phrases, faults, reachedFrom };
}

const messageFiles = (): string[] =>
  ["packages/core/src", "packages/io/src", "apps/web/src/screens"].flatMap((folder) =>
    filesUnder(join(ROOT, folder)),
  );

/** The type of each message's values, as it is written, by the codes that the app can show. */
export function readCodes(): Map<string, string> {
  const codes = new Map<string, string>();
  for (const file of messageFiles()) {
    const text = readFileSync(file, "utf8");
    if (!text.includes("interface Messages extends")) continue;
    const source = parse(file, text);
    new Visitor({
      // Messages with no values may be declared by a table of their English.
      VariableDeclarator({ id, init }) {
        if (id.type !== "Identifier" || id.name !== "ENGLISH" || !init) return;
        for (const property of propertiesOf(init)) codes.set(keyOf(property), "NoValues");
      },
      TSInterfaceDeclaration({ id, body }) {
        for (const member of id.name.endsWith("Messages") ? body.body : []) {
          if (member.type !== "TSPropertySignature") continue;
          codes.set(keyOf(member), textOf(source, member.typeAnnotation!.typeAnnotation));
        }
      },
    }).visit(source.program);
  }
  for (const code of UNSEEN_CODES) codes.delete(code);
  return codes;
}

/** Where each code is said, and the source of its English there. */
export function readSayings(): { code: string; place: string; english: string }[] {
  return messageFiles().flatMap((file) => {
    const source = parse(file);
    const variables: { name: string; start: number; value: string }[] = [];
    new Visitor({
      VariableDeclarator({ id, init, start }) {
        if (id.type !== "Identifier" || !init) return;
        variables.push({ name: id.name, start, value: textOf(source, init) });
      },
    }).visit(source.program);
    const assigned = (name: string, before: number): string | undefined =>
      variables.findLast((each) => each.name === name && each.start < before)?.value;
    const sayings: { code: string; place: string; english: string }[] = [];
    new Visitor({
      CallExpression(call) {
        const code = stringIn(call.arguments[0]);
        if (!code || call.arguments.length < 2) return;
        const last = textOf(source, call.arguments.at(-1)!);
        const english = assigned(last, call.start) ?? last;
        // A sentence's clauses are often worded just above it.
        const clauses = [...english.matchAll(/\$\{(\w+)[}(]/g)].flatMap(([, name]) => {
          const value = assigned(name!, call.start) ?? "";
          return /["`]/.test(value) && value.length < 400 ? [`${name} = ${value}`] : [];
        });
        const place = `${relative(ROOT, file)}:${lineOf(source, call)}`;
        sayings.push({ code, place, english: [english, ...clauses].join(" where ") });
      },
    }).visit(source.program);
    return sayings;
  });
}
