import { MOST_COLUMNS } from "../word-list/table/profile.ts";
import type { Block, SizeLimit } from "./content.ts";
import { type Attribute, isOn, walk } from "./xml.ts";

type Look = { level?: number; listed?: boolean };

const SIGNS = new Map([
  ["tab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** Deleted and moved text, earlier formatting, tab stops, ruby, and a second copy for old readers. */
const SKIPPED = ["del", "moveFrom", "pPrChange", "rPrChange", "tabs", "rt", "Fallback"];

/** The paragraphs and table rows of a Word document, with its tracked changes accepted. */
export function readDocx(parts: ReadonlyMap<string, string>, limit: SizeLimit): Block[] {
  const styles = readStyles(parts.get("word/styles.xml"), limit.file);
  const blocks: Block[] = [];
  let line = 0;
  let [tables, isInText, isBoldRun, bold, text] = [0, false, false, true, ""];
  let look: Look = {};
  let cells: string[] = [];
  let above: string[] = [];
  let cell = { span: 1, continues: false };

  const endParagraph = (): void => {
    // A line break starts a new line of a list, as a new paragraph does.
    for (const part of text.split("\n")) {
      line++;
      if (part.trim() !== "")
        blocks.push({ line, cells: limit.row([part]), isParagraph: true, bold, ...look });
    }
    [text, bold, look] = ["", true, {}];
  };
  const endCell = (): void => {
    const value = cell.continues ? (above[cells.length] ?? "") : text.trim();
    for (let at = 0; at < cell.span && cells.length < MOST_COLUMNS; at++)
      cells.push(at === 0 ? value : "");
    [text, cell] = ["", { span: 1, continues: false }];
  };
  const endRow = (): void => {
    line++;
    if (cells.some(Boolean)) blocks.push({ line, cells: limit.row(cells), bold });
    [above, cells, bold, look] = [cells, [], true, {}];
  };

  const body = [...parts].find(([name]) => /^word\/document\d*\.xml$/.test(name));
  walk(body?.[1], limit.file, {
    skip: SKIPPED,
    open(name, attribute) {
      isInText = name === "t";
      text += SIGNS.get(name) ?? "";
      if (name === "tbl") tables++;
      else if (name === "r") isBoldRun = false;
      else if (name === "b") isBoldRun = isOn(attribute);
      else if (name === "pStyle") look = { ...styles.get(attribute("val")) };
      else if (name === "gridSpan" && tables === 1) cell.span = Number(attribute("val")) || 1;
      else if (name === "vMerge" && tables === 1) cell.continues = attribute("val") !== "restart";
      else noteLook(look, name, attribute);
    },
    text(more) {
      if (!isInText) return;
      text += more;
      bold &&= isBoldRun || more.trim() === "";
    },
    close(name) {
      isInText = false;
      if (name === "tbl") tables--;
      else if (name === "p" && tables === 0) endParagraph();
      else if (name === "p") text += "\n";
      else if (name === "tc" && tables === 1) endCell();
      else if (name === "tr" && tables === 1) endRow();
    },
  });
  return blocks;
}

/** A style's id is translated, but its name and its outline level are not. */
function readStyles(xml: string | undefined, file: string): Map<string | undefined, Look> {
  const styles = new Map<string | undefined, Look>();
  let look: Look = {};
  walk(xml, file, {
    open(name, attribute) {
      if (name === "style") {
        look = {};
        styles.set(attribute("styleId"), look);
      }
      const heading = name === "name" && /^(?:title|heading (\d))$/i.exec(attribute("val") ?? "");
      if (heading) look.level = Number(heading[1] ?? 0) + 1;
      else noteLook(look, name, attribute);
    },
  });
  return styles;
}

/** The title is level 1, so Word's headings count from 2. Its outline level 9 is body text. */
function noteLook(look: Look, name: string, attribute: Attribute): void {
  if (name === "numId") look.listed = attribute("val") !== "0";
  if (name === "outlineLvl" && /^[0-6]$/.test(attribute("val") ?? ""))
    look.level = Number(attribute("val")) + 2;
}
