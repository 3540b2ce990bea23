import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";

/** A TypeScript file, parsed. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly program: ESTree.Program;
}

export function parse(path: string, text: string = readFileSync(path, "utf8")): Source {
  const { program, errors } = parseSync(path, text);
  if (errors[0]) throw new Error(`${path}: ${errors[0].message}`);
  return { path, text, program };
}

/** Every source file under a folder, apart from tests and generated data. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.ts$|^generated/.test(file))
    .sort()
    .map((file) => join(folder, file));
}

export const textOf = ({ text }: Source, node: ESTree.Span): string =>
  text.slice(node.start, node.end);

export const lineOf = ({ text }: Source, node: ESTree.Span): number =>
  text.slice(0, node.start).split("\n").length;

/** The value of a string literal; nothing, for any other expression. */
export function stringIn(node: ESTree.Node | undefined): string | undefined {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

export const keyOf = ({ key }: { key: ESTree.PropertyKey }): string =>
  key.type === "Identifier" ? key.name : (stringIn(key) ?? "");

type Property = Exclude<ESTree.ObjectExpression["properties"][number], ESTree.SpreadElement>;

export function propertiesOf(node: ESTree.Node | undefined): Property[] {
  const all = node?.type === "ObjectExpression" ? node.properties : [];
  return all.filter((property) => property.type === "Property");
}

/** Each call of a function with one of these names. */
export function callsOf(
  { program }: Source,
  names: readonly string[],
): (ESTree.CallExpression & { name: string })[] {
  const calls: (ESTree.CallExpression & { name: string })[] = [];
  new Visitor({
    CallExpression(call) {
      const name = call.callee.type === "Identifier" ? call.callee.name : "";
      if (names.includes(name)) calls.push({ ...call, name });
    },
  }).visit(program);
  return calls;
}

/** The name and value of a statement such as `export const name = value`. */
export function exportIn(statement: ESTree.Node): [string, ESTree.Expression] | undefined {
  if (statement.type !== "ExportNamedDeclaration") return undefined;
  if (statement.declaration?.type !== "VariableDeclaration") return undefined;
  const { id, init } = statement.declaration.declarations[0]!;
  return id.type === "Identifier" && init ? [id.name, init] : undefined;
}
