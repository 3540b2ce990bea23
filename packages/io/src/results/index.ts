export type { CountedSpelling } from "./commonest.ts";
export { type CsvLabels, resultsCsv } from "./csv.ts";
export {
  hardestWords,
  missedEntries,
  type PupilRow,
  type PupilWord,
  type ResultTable,
  tabulateResults,
  type WordColumn,
} from "./table.ts";
