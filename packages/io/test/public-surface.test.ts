// Every export is a lasting promise. These snapshots may gain lines; a line that changes or goes
// is a break. Update them with `vitest run -u`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const COMMENT = /^ *\/\*\*.*?\*\/\n/gms;
/** One on a union's member is not indented, so it would seem to end the declaration. */
const MEMBER_COMMENT = /^\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n(?=\{| \|)/gm;

/** Each name that a declaration file exports, with its declaration and its comment. */
function exportsOf(file: URL): Map<string, string> {
  const found = new Map<string, string>();
  const text = readFileSync(file, "utf8").replace(MEMBER_COMMENT, "");
  for (const [, names, from] of text.matchAll(
    /^export (?:type )?(\*|\{.*?\}) from "(.*)\.[jt]s";$/gm,
  )) {
    for (const [name, declaration] of exportsOf(new URL(`${from}.d.ts`, file))) {
      if (names === "*" || new RegExp(`\\b${name}\\b`).test(names)) found.set(name, declaration);
    }
  }
  const declarations =
    /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?export (?:declare )?(?:abstract )?(?:class|const|function|interface|type) (\w+).*\n(?:[ {}\])|].*\n)*/gm;
  // An overloaded function has several.
  for (const [declaration, name] of text.matchAll(declarations))
    found.set(name, (found.get(name) ?? "") + declaration);
  return found;
}

/**
 * The names that a built module exports, and those that it adds to every `Date`. Node alone loads it
 * much sooner than vitest would.
 */
function namesIn(file: URL): [exported: string[], onDates: string[]] {
  const script = `import("${file}").then((all) => console.log(JSON.stringify([all, Date.prototype].map(Object.keys))))`;
  return JSON.parse(execFileSync(process.execPath, ["-e", script], { env: {}, encoding: "utf8" }));
}

test.each(["core", "io"])(
  "the exports of %s are documented, and are those promised",
  async (name) => {
    const folder = new URL(`../../${name}/`, import.meta.url);
    const manifest = JSON.parse(readFileSync(new URL("package.json", folder), "utf8"));
    const sections = [];
    for (const [entry, { default: target }] of Object.entries<{ default: string }>(
      manifest.exports,
    )) {
      if (entry.startsWith("./internal")) continue;
      const declared = exportsOf(new URL(target.replace(/js$/, "d.ts"), folder));
      const [running, onDates] = namesIn(new URL(target, folder));
      // ts-fsrs adds methods to Date, so no other entry point may load it.
      if (entry !== "./practice") expect(onDates, entry).toEqual([]);
      expect(running.filter((key) => !declared.has(key))).toEqual([]);
      expect(
        [...declared].filter(([, text]) => !text.startsWith("/**")).map(([key]) => key),
      ).toEqual([]);
      const texts = [...declared.keys()]
        .sort()
        .map((key) => declared.get(key).replace(COMMENT, ""));
      sections.push(`// ${manifest.name}${entry.slice(1)}\n${texts.join("")}`);
    }
    await expect(sections.join("\n")).toMatchFileSnapshot(`../../${name}/test/public-surface.txt`);
  },
);
