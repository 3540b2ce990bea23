export { type MadeGames, makeGames } from "./make-games.ts";
export { suggestClues } from "./suggest-clues.ts";
