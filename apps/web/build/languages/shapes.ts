// What a message's values are, read from their types, so that a translator can be told of them.
import type { ESTree } from "vite";
import { keyOf, type Source, stringIn } from "./source.ts";

export interface Shape {
  readonly kind: "text" | "number" | "flag" | "message" | "group" | "list";
  /** The English names that it is one of, with `_` for the hyphens that ICU forbids in a case. */
  readonly choices?: readonly string[];
  readonly fields?: Readonly<Record<string, Shape>>;
  readonly item?: Shape;
  readonly optional?: boolean;
}

const TEXT: Shape = { kind: "text" };

function declarationIn({ program }: Source, name: string): ESTree.Node | undefined {
  return program.body
    .map((each) => (each.type === "ExportNamedDeclaration" ? each.declaration : each))
    .filter((it) => it?.type === "TSInterfaceDeclaration" || it?.type === "TSTypeAliasDeclaration")
    .find(({ id }) => id.name === name);
}

/** The name that an import has in the file that it comes from. */
function importedAs({ program }: Source, name: string): string {
  const found = program.body
    .flatMap((each) => (each.type === "ImportDeclaration" ? each.specifiers : []))
    .find(({ local }) => local.name === name);
  return found?.type === "ImportSpecifier" ? keyOf({ key: found.imported }) : name;
}

const merged = (shapes: readonly Shape[]): Shape => ({
  kind: shapes.some(({ kind }) => kind === "message") ? "message" : "group",
  fields: Object.assign({}, ...shapes.map(({ fields }) => fields)),
});

/** The shape of a type. A name is looked for in its own file first. What is not understood is text. */
export function shapeOf(type: ESTree.Node, source: Source, sources: readonly Source[]): Shape {
  const of = (node: ESTree.Node): Shape => shapeOf(node, source, sources);
  const named = (node: ESTree.Node, [base, keys]: readonly ESTree.Node[] = []): Shape => {
    const name = node.type === "Identifier" ? node.name : "";
    if (name === "Message") return { kind: "message" };
    if (name === "Omit") {
      const kept = Object.entries(of(base!).fields ?? {}).filter(
        ([field]) => !of(keys!).choices?.includes(field),
      );
      return { kind: "group", fields: Object.fromEntries(kept) };
    }
    const imported = importedAs(source, name);
    const home = [source, ...sources].find((each) => declarationIn(each, imported));
    return home ? shapeOf(declarationIn(home, imported)!, home, sources) : TEXT;
  };
  const group = (members: readonly ESTree.Node[]): Shape => {
    const fields = members
      .filter((member) => member.type === "TSPropertySignature")
      .map((member) => {
        const shape = of(member.typeAnnotation!.typeAnnotation);
        return [keyOf(member), member.optional ? { ...shape, optional: true } : shape];
      });
    return { kind: "group", fields: Object.fromEntries(fields) };
  };

  switch (type.type) {
    case "TSNumberKeyword":
      return { kind: "number" };
    case "TSBooleanKeyword":
      return { kind: "flag" };
    case "TSLiteralType":
      return { kind: "text", choices: [stringIn(type.literal)?.replaceAll("-", "_") ?? ""] };
    case "TSArrayType":
      return { kind: "list", item: of(type.elementType) };
    case "TSTypeOperator":
    case "TSParenthesizedType":
    case "TSTypeAliasDeclaration":
      return of(type.typeAnnotation);
    case "TSTypeReference":
      return named(type.typeName, type.typeArguments?.params);
    case "TSIndexedAccessType": {
      const { item, fields } = of(type.objectType);
      return item ?? fields?.[of(type.indexType).choices?.[0] ?? ""] ?? TEXT;
    }
    case "TSTypeLiteral":
      return group(type.members);
    case "TSInterfaceDeclaration":
      return merged([...type.extends.map((base) => named(base.expression)), group(type.body.body)]);
    case "TSIntersectionType":
      return merged(type.types.map(of));
    case "TSUnionType": {
      const shapes = type.types.filter((each) => !/Null|Undefined/.test(each.type)).map(of);
      const choices = shapes.every((each) => each.choices)
        ? shapes.flatMap((each) => each.choices!)
        : undefined;
      return { ...shapes[0]!, choices, optional: shapes.length < type.types.length };
    }
    default:
      return TEXT;
  }
}

/** Each value under the name that a catalogue knows it by: `column_name` for `column.name`. */
export function valuesIn(fields: Shape["fields"] = {}, prefix = ""): Record<string, Shape> {
  const values: Record<string, Shape> = {};
  for (const [name, shape] of Object.entries(fields)) {
    values[prefix + name] = shape;
    Object.assign(values, valuesIn(shape.fields, `${prefix}${name}_`));
  }
  return values;
}

/** The names that a translation may use for a value. `src/ui/catalogue.ts` gives them their meanings. */
export function namesFor(name: string, { kind }: Shape): string[] {
  const own = kind === "group" ? [] : [name];
  const more = kind === "list" ? ["and", "or"] : kind === "number" ? ["from1"] : [];
  return [...own, `has_${name}`, ...more.map((ending) => `${name}_${ending}`)];
}

/** A value, described for a translator. */
export function noteOn(name: string, { kind, choices, optional }: Shape): string {
  const what = {
    text: choices ? `select one of ${choices.join(", ")}` : "text",
    number: "a number",
    flag: "select true or other",
    message: "another message",
    group: "a group of values",
    list: `a list: use {${name}_and} or {${name}_or}`,
  }[kind];
  return `${name}: ${what}${optional ? `; may be absent, so select on has_${name}` : ""}`;
}
