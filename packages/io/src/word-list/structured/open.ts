import { Parser } from "htmlparser2";
import { parse } from "yaml";
import { FileError } from "../../text/problem.ts";
import { damaged, tooIntricate } from "../errors.ts";
import { BlockWriter } from "../tables/blocks.ts";
import { sheetsOfDocument } from "../tables/documents.ts";
import type { Settings, Sheet } from "../tables/table.ts";
import { readData, textOf } from "./data.ts";
import { readHtml } from "./html.ts";
import type { StructuredFormat } from "./signature.ts";

/** The most characters of YAML. Its parser is much slower than the others. */
const MOST_YAML = 1_000_000;
const MOST_XML_ELEMENTS = 500_000;
const DEEPEST_XML = 100;

const READERS: Record<StructuredFormat, (text: string, writer: BlockWriter) => void> = {
  json: (text, writer) => readData(parseJson(text), writer),
  yaml(text, writer) {
    if (text.length > MOST_YAML) throw tooIntricate(writer.file);
    // In the failsafe schema, "no" and "null" are words like any other.
    readData(parse(text, { schema: "failsafe", uniqueKeys: false, logLevel: "error" }), writer);
  },
  xml: (text, writer) => readData(parseXml(text, writer.file), writer),
  html: (text, writer) => readHtml(text, writer),
  gift: readGift,
};

/** The lists in a text that has a format of its own; `null` for notes that only look like YAML. */
export function openStructured(
  text: string,
  format: StructuredFormat,
  settings: Settings,
): Sheet[] | null {
  const writer = new BlockWriter(settings.file);
  try {
    READERS[format](text, writer);
  } catch (error) {
    if (error instanceof FileError) throw error;
    if (format !== "yaml") throw damaged(settings.file);
  }
  if (format === "yaml" && writer.blocks.length === 0) return null;
  return sheetsOfDocument(writer.blocks, settings);
}

/** JSON, or JSON Lines. */
function parseJson(text: string): unknown {
  const lines = text.trim().split("\n");
  const hasLines = lines.length > 1 && /^\{.*\}$/.test(lines[0]!.trim());
  return JSON.parse(hasLines ? `[${lines.filter((line) => line.trim()).join()}]` : text);
}

/** XML as JSON would have it: attributes and children are fields, and those that repeat are lists. */
function parseXml(xml: string, file: string): unknown {
  const open = [{ fields: new Map<string, unknown[]>(), text: "" }];
  const dataOf = ({ fields, text }: (typeof open)[number]): unknown => {
    if (fields.size === 0) return text;
    if (text.trim() !== "") fields.set("text", [text]);
    return Object.fromEntries(
      [...fields].map(([name, all]) => [name, all.length > 1 ? all : all[0]]),
    );
  };
  let elements = 0;
  const parser = new Parser(
    {
      onopentag(_, attributes) {
        const fields = new Map(Object.entries(attributes).map(([name, value]) => [name, [value]]));
        if (open.push({ fields, text: "" }) > DEEPEST_XML || ++elements > MOST_XML_ELEMENTS)
          throw tooIntricate(file);
      },
      ontext(text) {
        open.at(-1)!.text += text;
      },
      onclosetag(name) {
        const data = dataOf(open.pop()!);
        const { fields } = open.at(-1)!;
        if (!fields.get(name)?.push(data)) fields.set(name, [data]);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return dataOf(open[0]!);
}

/** A question ends at a blank line, or after its braces if another's follow. */
function* giftQuestions(text: string): Generator<string, undefined> {
  const lines = text.split("\n");
  let start = 0;
  for (const [at, line] of lines.entries()) {
    const isFollowed = (): boolean => /^(?:.+\n)*.*\{/.test(lines.slice(at + 1, at + 4).join("\n"));
    if (line === "" || at === lines.length - 1 || (/(?:^|[^\\])\}/.test(line) && isFollowed())) {
      yield lines.slice(start, at + 1).join("\n");
      start = at + 1;
    }
  }
}

/** Moodle's GIFT: each question has its answers in braces, with "=" before the right one. */
function readGift(text: string, writer: BlockWriter): void {
  writer.add(["Question", "Answer"], { isHeader: true });
  let line = 0;
  for (const block of giftQuestions(text)) {
    const question = block.replace(/^\s*(?:\/\/|\$CATEGORY).*/gm, "").replace(/\s+/g, " ");
    const [, before = "", options = "", after = ""] =
      /^(?: ?::.*?::)? ?(?:\[\w+\])?((?:\\.|[^{\\])*)(?:\{((?:\\.|[^}\\])*)\})?(.*)/.exec(
        question,
      )!;
    // Where several answers share the marks, each has a weight in place of "=".
    const right = [
      ...options.matchAll(/\\.|=(?:%\d+%)?((?:\\.|[^=~#\\])+)/g),
      ...options.matchAll(/~%[1-9][\d.]*%([^=~#]+)/g),
    ].flatMap(([, answer]) => answer ?? []);
    const clue = after.trim() === "" ? before : `${before}____${after}`;
    // A matching question holds several pairs.
    const pairs = right
      .map((pair) => pair.split("->").reverse())
      .filter(({ length }) => length > 1);
    writer.line = Math.max(writer.line, line);
    for (const cells of pairs.length > 0 ? pairs : [[clue, right[0] ?? ""]])
      writer.add(cells.map((cell) => textOf(cell.replace(/\\(.)/g, "$1"))));
    line += block.split("\n").length;
  }
}
