/** The formats of text that need a parser. */
export type StructuredFormat = "json" | "yaml" | "xml" | "html" | "gift";

const OPENINGS: readonly (readonly [StructuredFormat, RegExp])[] = [
  ["json", /^(?:\[\s*(?:[[{]\s*)?"|\[\s*\[\s*\d+,|\{\s*")/],
  [
    "html",
    /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|html|head|body|meta|article|main|section|style|title|p|table|tbody|tr|div|[uod]l|h\d)\b/i,
  ],
  ["xml", /^<(?:\?xml|!doctype|[\w:-]+(?: [^<>]*)?>\s*<\w)/i],
  // One brace, where Anki's clozes have two. Comments and questions of other kinds may come first.
  [
    "gift",
    /^(?:(?:\/\/|\$CATEGORY).*\n+|[^\n{/$][^\n{]*\{[^=~}]*\}\n+)*(?:.+\n){0,2}[^\n{]*\{\s*[=~][^{}]*\}/,
  ],
  ["yaml", /^%YAML/],
];
/** What typed notes seldom have: a field that comes again, a key for the list, or YAML's syntax. */
const YAML_SIGNS = [
  /^( {2,8}[\w-]{1,30}:) .*\n(?:.*\n){1,12}?\1 /m,
  /^(?:words|terms|vocab\w*|cards|entries|items|glossary):(?:\n(?: +|- )\S| \[)/m,
  /: [>|][-+]?\n |^ *- \{\w+: |^(?:[^:\n]+: '.*'\n){2}/m,
];
const YAML_KEY = /^(?:---\n)?(?:#.*\n+)*(?:- )?[^\s:][^\n:]*:\s/;

/** Rows of flashcards may open with markup too: "<b>cat</b>", a tab and a clue, on line after line. */
const ROWS_OF_MARKUP = /^<(\w+)[^<>]*>.*<\/\1>([\t,;|])\S.*\n.*\S\2\S/;

/** The format that a text is in, if it is not plain. */
export function structuredFormatOf(text: string, file: string): StructuredFormat | undefined {
  const opening = text.trimStart().slice(0, 2_000);
  if (ROWS_OF_MARKUP.test(opening)) return undefined;
  const found = OPENINGS.find(([, pattern]) => pattern.test(opening));
  if (found) return found[0];
  const isYaml =
    /\.ya?ml$/i.test(file) ||
    (YAML_KEY.test(opening) && YAML_SIGNS.some((sign) => sign.test(opening)));
  return isYaml ? "yaml" : undefined;
}
