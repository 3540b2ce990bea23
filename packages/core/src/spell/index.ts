export { SPELL } from "./definition.ts";
export {
  type ComparedLetter,
  type MisspellingKind,
  markSpelling,
  type SpellingDifference,
  type SpellingMark,
} from "./marking.ts";
export type { SpellMessages } from "./messages.ts";
export { SpellPlaythrough } from "./spell-playthrough.ts";
export {
  type Accents,
  newSpell,
  type SpellOptions,
  type SpellPrompt,
  type SpellPuzzle,
  type SpellWord,
} from "./spell-puzzle.ts";
export type { SpellMove, SpellResult, SpellView } from "./spell-view.ts";
