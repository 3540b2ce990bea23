export { gridWord, withoutArticle } from "./answer.ts";
export { parseDictionary, parseWordList } from "./parse.ts";
export {
  AmbiguousColumnsError,
  type ListEntry,
  type WordList,
  type WordListOptions,
} from "./word-list.ts";
