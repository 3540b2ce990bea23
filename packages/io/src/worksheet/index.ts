export { FontError } from "./font-error.ts";
export type { SheetMessages } from "./messages.ts";
export { makeWorksheets, type WorksheetOptions } from "./worksheets.ts";
