// What only the apps need. It is no part of the promise, and may change in any release.
export { pictureFinder } from "../clues/pictures.ts";
export { countGames, type EntryGroup, makeGroups } from "./makers.ts";
export { testsToPrint } from "./tests-to-print.ts";
export { titleWarnings } from "./title-warning.ts";
