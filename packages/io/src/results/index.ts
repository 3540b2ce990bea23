export { type CsvLabels, resultsCsv } from "./csv.ts";
export {
  hardestWords,
  missedEntries,
  type PupilRow,
  type ResultTable,
  tabulateResults,
  type WordColumn,
} from "./table.ts";
