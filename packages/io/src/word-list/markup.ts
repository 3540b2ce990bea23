import { decodeHTML } from "entities/decode";

const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;
const BREAK = /<\/?(?:br|div|p|li|tr|hr)\b[^<>]*>/gi;
const TAG = /<rt>[^<>]*<\/rt>|<style>[^<>]*<\/style>|<[a-z/!][^<>]*>/gi;

/** Whether text bears the marks of HTML from a flashcard program. */
export function looksLikeHtml(text: string): boolean {
  return /<\/(?:b|i|u|div|span|font)>|<br ?\/?>|<img src="|&(?:nbsp|amp|quot);/.test(text);
}

/** The text of a flashcard's field, with a line for each of its blocks. */
export function htmlToText(html: string): string {
  return decodeHTML(html.replace(BREAK, "\n").replace(TAG, "")).normalize("NFC");
}

/** A cell without the sound tags that Anki puts in fields. */
export function withoutSounds(cell: string): string {
  return cell.replace(/\[sound:[^[\]]*\]/g, "");
}

/** A cell of a Markdown table without its emphasis, code marks and link addresses. */
export function markdownToText(cell: string): string {
  return cell
    .replace(BREAK, "\n")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/(?<!\w)(\*\*|__|[*`])(?=\S)([^*`_]+)\1/g, "$2");
}

/** Reads an Anki cloze: the first deletion is the answer, and the text around it is the clue. */
export function readCloze(cell: string): { answer: string; clue: string } | null {
  if (!cell.includes("{{c")) return null;
  let answer: string | undefined;
  const clue = cell.replace(CLOZE, (_, deletion: string) => {
    const [hidden = "", hint] = deletion.split("::");
    answer ??= hidden;
    if (hidden !== answer) return hidden;
    return hint ? `____ (${hint})` : "____";
  });
  return answer === undefined ? null : { answer, clue: clue === "____" ? "" : clue };
}
