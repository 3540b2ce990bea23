// The TypeScript that sentences are read from.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type ESTree, parseSync } from "vite";

export const ROOT: string = fileURLToPath(new URL("../../../..", import.meta.url));

export interface Source {
  /** From the root of the repository, with forward slashes. */
  readonly path: string;
  readonly text: string;
  readonly program: ESTree.Program;
}

export function parse(path: string, text: string): Source {
  const { program, errors } = parseSync(path, text);
  if (errors[0]) throw new Error(`${path}: ${errors[0].message}`);
  return { path, text, program };
}

/** The packages and the web app, apart from tests and generated data. */
export function readSources(): Source[] {
  return ["packages/core/src", "packages/io/src", "apps/web/src"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.ts$|^generated/.test(file))
      .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
      .sort()
      .map((path) => parse(path, readFileSync(join(ROOT, path), "utf8"))),
  );
}

/** The value of a string literal; nothing, for any other expression. */
export function stringIn(node: ESTree.Node | null | undefined): string | undefined {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

export const keyOf = ({ key }: { key: ESTree.PropertyKey }): string =>
  key.type === "Identifier" ? key.name : (stringIn(key) ?? "");
