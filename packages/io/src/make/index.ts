export { type LooseEntry, type MadeGames, makeGames } from "./make-games.ts";
