export type { CountedSpelling } from "./commonest.ts";
export { type CsvLabels, markbookCsv, resultsCsv } from "./csv.ts";
export { type FormLink, readFormLink } from "./form-link.ts";
export {
  type Markbook,
  type MarkbookCell,
  type MarkbookColumn,
  type MarkbookRow,
  tabulateMarkbook,
} from "./markbook.ts";
export type { ClassMessages } from "./messages.ts";
export type { Register } from "./names.ts";
export {
  type PracticeCsvLabels,
  type PracticeTable,
  practiceCsv,
  tabulatePractice,
} from "./practice-table.ts";
export { type ReadRegister, readRegister } from "./register.ts";
export { readResultsText } from "./spreadsheet.ts";
export {
  hardestWords,
  missedEntries,
  type PupilRow,
  type PupilWord,
  type ResultTable,
  tabulateResults,
  type WordColumn,
} from "./table.ts";
