// What there is to translate, read from the source of the app and the packages.
import { type ESTree, Visitor } from "vite";
import { wording } from "../../../../packages/io/src/worksheet/locales/en.ts";
import { UNSEEN_CODES } from "../../src/ui/language-file.ts";
import { MESSAGE, type Part } from "./po.ts";
import { type Shape, shapeOf, valuesIn } from "./shapes.ts";
import { keyOf, readSources, type Source, stringIn } from "./source.ts";

const under = (root: string, folders: string): string[] =>
  folders.split(" ").map((folder) => `${root}/${folder}`);

/**
 * The folders that Home, the boards and the single page never speak from. A sentence that is said
 * only in these is in the teaching part, and needs no place in the playing part.
 */
const TEACHING = [
  ...under("apps/web/src/screens", "classes create files library practice projector results teams"),
  // These are for players, but would weigh on the first load.
  ...under("apps/web/src/screens", "archive learn menus new-jumble settings stats themes"),
  ...under(
    "packages/io/src",
    "game-file library make office practice results text word-list worksheet",
  ),
  ...under("packages/core/src", "generator practice"),
];

/** What a single page needs and the first load does not: the games with no daily, sets and sharing. */
const SPELLING = [
  ...under("apps/web/src/games", "jumble/plain spell"),
  ...under("apps/web/src/screens", "challenge set share"),
  ...under("packages/io/src", "qr sets"),
  ...under("packages/core/src", "sets spell"),
];
const SPELL_ENTRY = "apps/web/src/games/spell/entry.tsx";

/** One entry of a catalogue, before it is translated. */
export interface Sentence {
  /** A phrase's note, a message's code after `MESSAGE`, or a sheet's key. */
  readonly context: string;
  readonly english: string;
  /** The English for a count of 1, where the sentence depends on its `count`. */
  readonly one?: string;
  readonly values: Readonly<Record<string, Shape>>;
  /** The source of whatever else words a message's English. */
  readonly helpers?: readonly string[];
  readonly files: readonly string[];
  readonly part: Part;
}

export interface English {
  readonly sentences: readonly Sentence[];
  /** What in the source cannot be translated. */
  readonly faults: readonly string[];
}

function partOf(files: readonly string[]): Part {
  const areIn = (folders: readonly string[]): boolean =>
    files.every(
      (file) => file !== SPELL_ENTRY && folders.some((each) => file.startsWith(`${each}/`)),
    );
  if (areIn(TEACHING)) return "teaching";
  return areIn([...TEACHING, ...SPELLING]) ? "spelling" : "playing";
}

function valuesOf(english: string, one?: string): Record<string, Shape> {
  const names = [...english.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, { kind: "text" }]);
  return { ...Object.fromEntries(names), ...(one ? { count: { kind: "number" } } : {}) };
}

/** Each use of `t`, `tn` and `rich`. */
function phrasesIn(sources: readonly Source[], faults: string[]): Sentence[] {
  const phrases = new Map<string, Sentence>();
  for (const { path, program } of sources.filter(({ path }) => path.startsWith("apps/"))) {
    new Visitor({
      CallExpression(call) {
        const name = call.callee.type === "Identifier" ? call.callee.name : "";
        if (!["t", "tn", "rich"].includes(name)) return;
        const texts = call.arguments.slice(0, name === "tn" ? 2 : 1).map(stringIn);
        if (texts.includes(undefined)) {
          faults.push(`${path}: ${name}() needs a string literal.`);
          return;
        }
        const [key, one] = [texts.pop()!, texts[0]];
        const [english = "", context = ""] = key.split("|");
        const earlier = phrases.get(key);
        if (earlier && !earlier.one !== !one) {
          faults.push(`${path}: "${key}" is a plural only in places. Add a note after a bar.`);
        }
        const files = [...new Set([...(earlier?.files ?? []), path])];
        const values = valuesOf(english, one);
        phrases.set(key, { context, english, one, values, files, part: partOf(files) });
      },
    }).visit(program);
  }
  return [...phrases.values()];
}

/** A call that may make a message: its first argument is a code, and its last the English. */
interface Saying {
  /** A `*` stands for what a template fills in. */
  readonly code: string;
  readonly english: string;
  readonly file: string;
  readonly helpers?: readonly string[];
  /** Whether it stands in a table named `ENGLISH`, which declares messages with no values. */
  readonly isInTable?: boolean;
}

function sayingsIn({ path: file, program, text }: Source): Saying[] {
  const sayings: Saying[] = [];
  const variables = new Map<string, string>();
  const declared = new Map<string, string>();
  const sourceOf = (node: ESTree.Span) => text.slice(node.start, node.end).replace(/\s+/g, " ");
  /** An expression as a translator can read it, with whatever is worked out in braces. */
  const shown = (node: ESTree.Node): string => {
    if (node.type === "Identifier") return variables.get(node.name) ?? `{${node.name}}`;
    if (node.type === "ConditionalExpression")
      return `{if ${shown(node.test).replace(/^\{|\}$/g, "")}: ${shown(node.consequent)} | else: ${shown(node.alternate)}}`;
    if (node.type !== "TemplateLiteral") return stringIn(node) ?? `{${sourceOf(node)}}`;
    const fillings = node.expressions.map(shown);
    return node.quasis.map((quasi, at) => quasi.value.cooked + (fillings[at] ?? "")).join("");
  };
  for (const node of program.body)
    if (node.type === "FunctionDeclaration" && node.id) declared.set(node.id.name, sourceOf(node));
  new Visitor({
    VariableDeclarator({ id, init }) {
      if (id.type !== "Identifier" || !init) return;
      declared.set(id.name, `${id.name} = ${sourceOf(init)}`);
      // A sentence or its clauses are often worded just above the call.
      const isWords = /Conditional|Template/.test(init.type) || stringIn(init) !== undefined;
      if (isWords) variables.set(id.name, shown(init));
      else variables.delete(id.name);
      // Messages with no values may be a table of their English.
      if (id.name !== "ENGLISH" || init.type !== "ObjectExpression") return;
      for (const each of init.properties.filter((property) => property.type === "Property"))
        sayings.push({ code: keyOf(each), english: shown(each.value), file, isInTable: true });
    },
    CallExpression({ arguments: [first, , last] }) {
      const code =
        first?.type === "TemplateLiteral"
          ? first.quasis.map(({ value }) => value.cooked).join("*")
          : stringIn(first);
      if (!code || !last) return;
      const english = shown(last);
      const helpers = [...english.matchAll(/\{(\w+)/g)]
        .map(([, name]) => declared.get(name!) ?? "")
        .filter((source) => /["`]/.test(source) && source.length < 600);
      sayings.push({ code, english, helpers, file });
    },
  }).visit(program);
  return sayings;
}

/** The values of each code, from the interfaces that extend core's `Messages`. */
function codesIn(sources: readonly Source[], sayings: readonly Saying[]): Map<string, Shape> {
  const codes = new Map<string, Shape>();
  for (const source of sources.filter(({ text }) => text.includes("interface Messages extends"))) {
    for (const { code, file, isInTable } of sayings)
      if (isInTable && file === source.path) codes.set(code, { kind: "group" });
    new Visitor({
      TSInterfaceDeclaration(node) {
        if (!node.id.name.endsWith("Messages")) return;
        const { fields = {} } = shapeOf({ ...node, extends: [] }, source, sources);
        for (const [code, shape] of Object.entries(fields)) codes.set(code, shape);
      },
    }).visit(source.program);
  }
  for (const code of UNSEEN_CODES) codes.delete(code);
  return codes;
}

/** Each message, and after it an entry for the items of each list that is more than plain text. */
function messagesIn(sources: readonly Source[], faults: string[]): Sentence[] {
  const sayings = sources.flatMap(sayingsIn);
  const saying = (code: string) => sayings.filter((each) => each.code === code);
  return [...codesIn(sources, sayings)].flatMap(([code, { fields }]): Sentence[] => {
    const said = saying(code).length ? saying(code) : saying(code.replace(/\..*/, ".*"));
    if (said.length === 0) {
      faults.push(`No English was found for "${code}". Say it, or add it to UNSEEN_CODES.`);
      return [];
    }
    const files = [...new Set(said.map(({ file }) => file))];
    const english = [...new Set(said.map((each) => each.english))].join(" / ");
    const values = valuesIn(fields);
    const helpers = [...new Set(said.flatMap((each) => each.helpers ?? []))];
    const message = {
      context: MESSAGE + code,
      english,
      values,
      helpers,
      files,
      part: partOf(files),
    };
    const items = Object.entries(values).flatMap(([name, { item }]) => {
      if (!item || (item.kind === "text" && !item.choices)) return [];
      const own = valuesIn({ item, is_first: { kind: "flag" } });
      const context = `${message.context}/${name}`;
      return { ...message, context, english: "{item}", helpers: [], values: { ...values, ...own } };
    });
    return [message, ...items];
  });
}

/** What a worksheet says. */
function sheetSentences(): Sentence[] {
  const { direction, example, ...phrases } = wording;
  const files = ["packages/io/src/worksheet/locales/en.ts"];
  return Object.entries({ example: example.join(" "), ...phrases }).map(([context, text]) => {
    const [english, one] = typeof text === "string" ? [text] : [text.other, text.one ?? text.other];
    return { context, english, one, values: valuesOf(english, one), files, part: "paper" };
  });
}

export function readEnglish(sources: readonly Source[] = readSources()): English {
  const faults: string[] = [];
  const sentences = [phrasesIn(sources, faults), messagesIn(sources, faults), sheetSentences()];
  return { sentences: sentences.flat(), faults };
}
