import { decodeHTML } from "entities/decode";
import { printable } from "../../text/printable.ts";

const CLOZE_MARK = /(\{\{c\d+::|\}\})/;
const DEEPEST_CLOZE = 20;
const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});/gi;
const HTML =
  /<\/(?:[abiup]|em|strong|div|span|font|li|su[bp])>|<br ?\/?>|<img src="|&(?:nbsp|amp|quot|#\d+);/i;
const BBCODE = /\[\/?(?:[bius]|su[bp]|color|size|font|url|center|quote)(?:=[^[\]]*)?\]/gi;
const BREAK = /<\/?(?:br|div|p|li|tr|hr)\b[^<>]*>/gi;
const TAG = /<rt>[^<>]*<\/rt>|<style>[^<>]*<\/style>|<[a-z/!][^<>]*>/gi;

/** Whether text bears the marks of HTML from a flashcard program. */
export function looksLikeHtml(text: string): boolean {
  return HTML.test(text);
}

/** The text of a flashcard's field, with a line for each of its blocks. */
export function htmlToText(html: string): string {
  return decodeHTML(withoutTags(html.replace(BREAK, "\n"))).normalize("NFC");
}

/** HTML without its tags, its styles and the readings over its kanji. */
export function withoutTags(html: string): string {
  return html.replace(TAG, "");
}

/** A cell of a Markdown table without its emphasis, escapes, entities and link addresses. */
export function markdownToText(cell: string): string {
  const text = cell
    .replace(BREAK, "\n")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/(^|[^\w\\])(\*{1,3}|_{1,2}|`)(?=\S)([^*`_]+)\2/g, "$1$3")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
  return withoutEntities(text);
}

/** Text with `&amp;` and `&#39;` as the characters that they stand for. "R&D" stays as it is. */
export function withoutEntities(text: string): string {
  return text.includes("&") ? text.replace(ENTITY, (entity) => decodeHTML(entity)) : text;
}

/** Reads an Anki cloze: the first deletion is the answer, and the text around it is the clue. */
export function readCloze(cell: string): { answer: string; clue: string } | null {
  if (!cell.includes("{{c")) return null;
  // Deletions nest, and the first to close is the shortest, so it makes the better answer.
  const open = [""];
  let answer: string | undefined;
  for (const piece of cell.split(CLOZE_MARK)) {
    if (piece === "}}" && open.length > 1) {
      const [hidden = "", hint] = open.pop()!.split("::");
      answer ??= hidden;
      const blank = hint ? `____ (${hint})` : "____";
      open.push(open.pop() + (hidden === answer ? blank : hidden));
    } else if (piece !== "}}" && CLOZE_MARK.test(piece)) {
      if (open.push("") > DEEPEST_CLOZE) return null;
    } else {
      open.push(open.pop() + piece);
    }
  }
  const clue = open.join("");
  return answer === undefined ? null : { answer, clue: clue === "____" ? "" : clue };
}

/** Printable text with single spaces and no BBCode. The lines of a cell are parted by semicolons. */
export function oneLine(written: string): string {
  const cell = written.includes("[/") ? written.replace(BBCODE, "") : written;
  if (!/[^ -~]| {2}/.test(cell)) return cell.trim();
  const lines = cell
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const joined = lines
    .map((line, at) => (at === lines.length - 1 || /[.,;:!?]$/.test(line) ? line : `${line};`))
    .join(" ");
  return printable(joined).replace(/\s+/g, " ").trim();
}
