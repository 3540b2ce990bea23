export type { ClueSense } from "../clues/sense.ts";
export { type ClueContext, clueSenses } from "../clues/senses.ts";
export {
  type LooseEntry,
  type MadeGames,
  type MadeThread,
  makeGames,
  makeThread,
} from "./make-games.ts";
export { makeJumbles } from "./make-jumbles.ts";
export { type MadeSet, makeSet, type SetOptions } from "./make-set.ts";
export {
  type MadeSpell,
  type MakeSpellOptions,
  makeSpell,
  type SpellDirection,
  type SpellEntry,
} from "./make-spell.ts";
