export { type MadeGames, makeGames } from "./make-games.ts";
