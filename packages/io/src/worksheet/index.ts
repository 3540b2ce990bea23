export { makeWorksheets, type WorksheetOptions } from "./worksheets.ts";
