// A module of its own, so that the list reader is loaded only when a dictionary is given.
export { parseDictionary } from "@wordtangle/io";
