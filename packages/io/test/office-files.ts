import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";

/** The bytes of a file in `fixtures/office`, which LibreOffice wrote (and SheetJS, the .xls). */
export function officeFixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/office/${name}`, import.meta.url));
}

/** A zip file of these texts. */
export function zipOf(parts: Record<string, string>): Uint8Array {
  const entries = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

const RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook of one sheet with these rows. */
export function xlsxOf(rows: string, more: Record<string, string> = {}): Uint8Array {
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`;
  const links =
    link("a", "worksheet", "/xl/worksheets/one.xml") +
    link("b", "sharedStrings", "sharedStrings.xml") +
    link("c", "styles", "styles.xml");
  return zipOf({
    "xl/workbook.xml":
      '<workbook><workbookPr date1904="1"/><sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/worksheets/one.xml": `<x:worksheet><sheetData>${rows}</sheetData></x:worksheet>`,
    ...more,
  });
}

/** An OpenDocument spreadsheet of one sheet with these rows. */
export function odsOf(rows: string): Uint8Array {
  return zipOf({ "content.xml": `<spreadsheet><table name="One">${rows}</table></spreadsheet>` });
}

/** A Word document with this body. */
export function docxOf(body: string): Uint8Array {
  const names = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const document = `<w:document ${names}><w:body>${body}</w:body></w:document>`;
  return zipOf({ "word/document.xml": document });
}
