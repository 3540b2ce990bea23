import { Parser } from "htmlparser2";
import { tooIntricate } from "../errors.ts";
import { type BlockWriter, countOf } from "../tables/blocks.ts";

const BLOCK = /^(?:p|div|li|ul|ol|h[1-6]|blockquote|pre|section|article|body|dl|caption)$/;
const UNSEEN = /^(?:head|title|script|style|nav|footer|button|select|template|svg|rt|rp|sup)$/;
const DEEPEST = 1_000;

/** Writes out a page's paragraphs, lists, definitions and tables. With `keepsSpaces`, spaces count. */
export function readHtml(html: string, writer: BlockWriter, keepsSpaces = false): void {
  // What holds inside each element that is open.
  const open = [
    { unseen: false, bold: false, listed: false, pre: keepsSpaces, rows: 1, columns: 1 },
  ];
  let [hasText, isInTerm, isAfterArticle] = [false, false, false];
  const endParagraph = (name: string): void => {
    const level = /^h\d/.test(name) ? Number(name[1]) : undefined;
    if (!hasText && !(keepsSpaces && name === "p")) return;
    writer.endParagraph({ level, listed: open.at(-1)!.listed });
    [hasText, isInTerm] = [false, false];
  };
  const parser = new Parser({
    onopentag(name, { rowspan, colspan, hidden }) {
      const outer = open.at(-1)!;
      if (BLOCK.test(name)) endParagraph("");
      else if (name === "dt" && isInTerm) writer.endParagraph();
      if (name === "dt") isInTerm = true;
      const isAroundContent = UNSEEN.test(name) || (name === "aside" && isAfterArticle);
      const inner = {
        unseen: outer.unseen || (isAroundContent && !keepsSpaces) || hidden !== undefined,
        bold: outer.bold || /^(?:b|strong|th)$/.test(name),
        listed: outer.listed || name === "li",
        pre: outer.pre || name === "pre",
        rows: countOf(rowspan),
        columns: countOf(colspan),
      };
      if (open.push(inner) > DEEPEST) throw tooIntricate(writer.file);
      if (inner.unseen) return;
      if (name === "br") writer.write("\n");
      else if (name === "table") writer.openTable();
      else if (name === "dd") {
        // The term and its definition become one typed line, even where that is a paragraph.
        writer.write("\t");
        hasText = false;
      }
    },
    ontext(text) {
      const { unseen, bold, pre } = open.at(-1)!;
      if (unseen || (!pre && !hasText && text.trim() === "")) return;
      writer.write(pre ? text : text.replace(/\s+/g, " "), bold);
      hasText = true;
    },
    onclosetag(name) {
      const { unseen, rows, columns } = open.at(-1)!;
      if (!unseen) {
        if (BLOCK.test(name) || name === "dd") endParagraph(name);
        else if (name === "td" || name === "th") writer.endCell({ rows, columns });
        else if (name === "tr") writer.endRow();
        else if (name === "table") writer.closeTable();
        isAfterArticle ||= name === "article" || name === "main";
        // A caption is no part of the first cell.
        if (name === "caption") writer.flushTable();
        // A page shows a gap below a list.
        if (!keepsSpaces && /^[oud]l$/.test(name) && !open.at(-1)!.listed) writer.write("\n");
        if (/^(?:t[dhr]|table)$/.test(name)) hasText = false;
      }
      if (open.length > 1) open.pop();
    },
  });
  parser.end(html);
  endParagraph("");
}
