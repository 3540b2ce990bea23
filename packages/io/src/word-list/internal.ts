export { readDictionary } from "./read.ts";
