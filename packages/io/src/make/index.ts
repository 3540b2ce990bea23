export {
  type LooseEntry,
  type MadeGames,
  type MadeThread,
  makeGames,
  makeThread,
} from "./make-games.ts";
