// Runs after tsc, and keeps the installed package small.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { bundled, ROOT } from "./bundle.ts";

const DIST = join(ROOT, "dist");
/** Each of these installs as ten times the one module that is used, so that module ships here. */
const COPIED: Readonly<Record<string, string>> = {
  fflate: 'export * from "fflate";',
  papaparse: 'export { default } from "papaparse";',
  valibot: 'export * from "valibot";',
};
const IMPORT = /(\bfrom ?|\bimport\()"([^"\n]+)"/g;

const copyOf = (name: string): string => join(DIST, "libraries", name, "index.js");
const built = (ending: string): string[] =>
  readdirSync(DIST, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(DIST, file));

/** Unminified, so that an app's bundler can drop what it does not use, and beside its licence. */
async function writeCopy(name: string, source: string): Promise<void> {
  const [from, to] = [join(ROOT, "node_modules", name), dirname(copyOf(name))];
  const { version, license } = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
  const manifest = { name, version, license, type: "module", sideEffects: false };
  mkdirSync(to, { recursive: true });
  writeFileSync(join(to, "package.json"), JSON.stringify(manifest));
  const licence = readdirSync(from).find((file) => file.startsWith("LICENSE"))!;
  copyFileSync(join(from, licence), join(to, licence));
  writeFileSync(copyOf(name), await bundled(source));
}

function importCopies(file: string): void {
  const text = readFileSync(file, "utf8");
  const changed = text.replace(IMPORT, (whole, lead: string, name: string) => {
    if (!Object.hasOwn(COPIED, name)) return whole;
    const path = relative(dirname(file), copyOf(name)).replaceAll(sep, "/");
    return `${lead}"${path.startsWith(".") ? path : `./${path}`}"`;
  });
  if (changed !== text) writeFileSync(file, changed);
}

/** The declarations that an entry point leads to. No other can be imported. */
function publicDeclarations(): Set<string> {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const declared = (script: string): string => script.replace(/\.[jt]s$/, ".d.ts");
  const entries = Object.values<string>(exports).filter((path) => !path.includes("*"));
  const found = new Set(entries.map((path) => declared(join(ROOT, path))));
  for (const file of built("internal.d.ts")) found.add(file);
  for (const file of found) {
    for (const [, , name] of readFileSync(file, "utf8").matchAll(
      /(from |import[ (])"([^"\n]+)"/g,
    )) {
      if (name!.startsWith(".")) found.add(declared(join(dirname(file), name!)));
      else if (Object.hasOwn(COPIED, name!)) {
        throw new Error(
          `${file} is public, and uses the types of ${name}, which is not installed.`,
        );
      }
    }
  }
  return found;
}

for (const file of built(".js")) importCopies(file);
for (const [name, source] of Object.entries(COPIED)) await writeCopy(name, source);
const kept = publicDeclarations();
for (const file of built(".d.ts")) if (!kept.has(file)) rmSync(file);
