import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";

/** The bytes of a file in `fixtures/office`, which LibreOffice wrote. */
export function officeFixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/office/${name}`, import.meta.url));
}

/** A zip file of these texts. */
export function zipOf(parts: Record<string, string>): Uint8Array {
  const entries = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

/** A workbook of one sheet, with this inside its `worksheet` element. */
export function xlsxOf(sheet: string, more: Record<string, string> = {}): Uint8Array {
  return zipOf({
    "xl/workbook.xml":
      '<workbook><workbookPr date1904="1"/><sheet name="Sheet1" r:id="a"/></workbook>',
    "xl/_rels/workbook.xml.rels": '<R><Relationship Id="a" Target="/xl/worksheets/one.xml"/></R>',
    "xl/worksheets/one.xml": `<x:worksheet>${sheet}</x:worksheet>`,
    ...more,
  });
}

/** An OpenDocument spreadsheet of one sheet with these rows. */
export function odsOf(rows: string): Uint8Array {
  return zipOf({ "content.xml": `<spreadsheet><table name="One">${rows}</table></spreadsheet>` });
}

/** A Word document with this body. */
export function docxOf(body: string): Uint8Array {
  return zipOf({ "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>` });
}
