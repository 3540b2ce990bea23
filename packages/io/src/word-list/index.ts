export { isOfficeFile } from "../office/signature.ts";
export type { DecodeMessages } from "../text/decode.ts";
export { gridWord, withoutArticle } from "./answer.ts";
export { type EntryOptions, type EntryReading, readEntry } from "./entry.ts";
export { detectLanguage } from "./language/detect.ts";
export type { ColumnReason, ListMessages } from "./messages.ts";
export { parseDictionary, parseWordList } from "./parse.ts";
export { readWordList } from "./read.ts";
export {
  AmbiguousColumnsError,
  type EncodingCandidate,
  type ListColumn,
  type ListEntry,
  type ListGroup,
  type ListWarning,
  type PartOfSpeech,
  type ReadList,
  type SkippedRow,
  type WordList,
  type WordListOptions,
} from "./word-list.ts";
