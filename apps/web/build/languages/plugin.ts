import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";
import type { Words } from "../../src/ui/catalogue.ts";
import { digest } from "../../src/ui/words.ts";
import {
  languageTags,
  lessonsPathOf,
  MESSAGE,
  type PoFile,
  parsePo,
  pathOf,
  phraseKey,
  readPo,
  translationIn,
} from "./po.ts";
import { ROOT } from "./source.ts";

/**
 * A message as the app needs it. A case such as `rich_text` gets back the hyphen that ICU forbids.
 * In a phrase, each plain `{value}` is left as text for `t` to fill, since it may be an element.
 */
function adapted(message: CompiledMessage, isPhrase: boolean): CompiledMessage {
  return message.map((token) => {
    if (typeof token === "string") return token;
    const [name, type, cases] = token;
    if (!cases || typeof cases !== "object") return isPhrase ? `{${name}}` : token;
    const each = Object.entries(cases).map(([key, inner]) => [
      key.replaceAll("_", "-"),
      Array.isArray(inner) ? adapted(inner, isPhrase) : inner,
    ]);
    return [name, type, Object.fromEntries(each)];
  });
}

/** A quoted value keeps its own direction, or the end of «Animals!» would move to its front. */
const isolated = (text: string): string => text.replace(/«(\{\w+\})»/g, "«\u2068$1\u2069»");

/** A catalogue, compiled. What is empty, fuzzy or not valid ICU is left out, so English stands in. */
export function compile({ entries, headers }: PoFile): Words {
  const words = { phrases: {} as Record<string, string | CompiledMessage>, messages: {} };
  for (const entry of entries.filter(translationIn)) {
    const text = translationIn(entry);
    let message: CompiledMessage;
    try {
      message = compileMessageOrThrow(headers["X-Direction"] === "rtl" ? isolated(text) : text);
    } catch {
      continue;
    }
    if (entry.msgctxt?.startsWith(MESSAGE)) {
      Object.assign(words.messages, {
        [entry.msgctxt.slice(MESSAGE.length)]: adapted(message, false),
      });
    } else {
      const phrase = adapted(message, true);
      const isPlain = phrase.every((token) => typeof token === "string");
      words.phrases[digest(phraseKey(entry.msgid, entry.msgctxt))] = isPlain
        ? phrase.join("")
        : phrase;
    }
  }
  return words;
}

const quotedPath = (path: string): string => JSON.stringify(join(ROOT, path));
const exists = (path: string): boolean => existsSync(join(ROOT, path));

/** Makes a module of each catalogue in src/languages. A build of `onePage` has no words for teaching. */
export function languages({ onePage }: { onePage?: string | boolean } = {}): Plugin {
  return {
    name: "languages",
    enforce: "pre",
    resolveId: (id) => (/^virtual:language(s|-names)$/.test(id) ? `\0${id}` : null),
    load(id) {
      if (id === "\0virtual:languages") {
        const loader = (tag: string) =>
          `${tag}: () => import(${quotedPath(pathOf(tag, "playing"))})`;
        return `export const LANGUAGES = {${languageTags().map(loader)}};`;
      }
      if (id !== "\0virtual:language-names") return null;
      const names = languageTags().map((tag) => [
        tag,
        readPo(tag, "playing").headers["X-Name"] ?? tag,
      ]);
      return `export const LANGUAGE_NAMES = ${JSON.stringify({ en: "English", ...Object.fromEntries(names) })};`;
    },
    transform: {
      filter: { id: /\.po$/ },
      handler(text, id) {
        const [tag, file] = [basename(id, ".po"), parsePo(text)];
        const { phrases, messages } = compile(file);
        const lines = [
          `export const phrases = ${JSON.stringify(phrases)};`,
          `export const messages = ${JSON.stringify(messages)};`,
        ];
        if (basename(dirname(id)) === "playing") {
          lines.push(`export const direction = ${JSON.stringify(file.headers["X-Direction"])};`);
          const later = onePage ? (["spelling"] as const) : (["spelling", "teaching"] as const);
          for (const part of later.filter((each) => exists(pathOf(tag, each))))
            lines.push(`export const ${part} = () => import(${quotedPath(pathOf(tag, part))});`);
        } else if (basename(dirname(id)) === "teaching" && exists(lessonsPathOf(tag))) {
          lines.push(`export { default as lessons } from ${quotedPath(lessonsPathOf(tag))};`);
        }
        if (!onePage) lines.push("export const url = import.meta.url;");
        return { code: lines.join("\n"), map: null, moduleType: "js" };
      },
    },
  };
}
