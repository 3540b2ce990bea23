export { FontError } from "./font-error.ts";
export { makeWorksheets, type WorksheetOptions } from "./worksheets.ts";
