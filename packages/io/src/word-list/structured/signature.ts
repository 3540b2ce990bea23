/** The formats of text that need a parser. */
export type StructuredFormat = "json" | "yaml" | "xml" | "html" | "gift";

const OPENINGS: readonly (readonly [StructuredFormat, RegExp])[] = [
  ["json", /^(?:\[\s*(?:[[{]\s*)?"|\{\s*")/],
  [
    "html",
    /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|html|head|body|meta|article|main|p|table|div|[uod]l|h\d)\b/i,
  ],
  ["xml", /^<(?:\?xml|!doctype|[\w:-]+(?: [^<>]*)?>\s*<\w)/i],
  // One brace, where Anki's clozes have two.
  ["gift", /^(?:(?:\/\/|\$CATEGORY).*\n+)*(?:.+\n)?[^\n{]*\{\s*[=~][^{}]*\}/],
];
/** A key that comes again one step in, as the fields of records do. Typed notes seldom have one. */
const YAML_RECORDS = /^( {2,8}[\w-]{1,30}:) .*\n(?:.*\n){1,12}?\1 /m;
const YAML_KEY = /^(?:---\n)?(?:#.*\n+)*(?:- )?[^\s:][^\n:]*:\s/;

/** The format that a text is in, if it is not plain. */
export function structuredFormatOf(text: string, file: string): StructuredFormat | undefined {
  const opening = text.trimStart().slice(0, 2_000);
  const found = OPENINGS.find(([, pattern]) => pattern.test(opening));
  if (found) return found[0];
  const isYaml = /\.ya?ml$/i.test(file) || (YAML_KEY.test(opening) && YAML_RECORDS.test(opening));
  return isYaml ? "yaml" : undefined;
}
