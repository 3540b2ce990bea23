import type { NoValues } from "../messages.ts";
import type { MisspellingKind } from "./marking.ts";

/** The codes and values of Spell's messages. */
export interface SpellMessages {
  "spell.right": { text: string };
  /** Right only because the test is lenient about accents. */
  "spell.right-but-accents": { text: string };
  "spell.wrong": { text: string; why: MisspellingKind };
  "spell.skipped": { text: string };
  "spell.once-more": NoValues;
  "spell.hint": { begins: string };
  "spell.score": { unaided: number; of: number; hinted: number };

  "spell.fits-too": NoValues;
  "spell.nothing-typed": NoValues;
  "spell.answer-too-long": { limit: number };
  "spell.all-shown": NoValues;

  "spell.word-count": { count: number; limit: number };
  "spell.too-long": { word: string; limit: number };
  "spell.untypable": { word: string };
  "spell.no-clue-to-reverse": NoValues;
  "spell.clue-not-reversible": { limit: number };
  "spell.none-reversible": NoValues;
}

declare module "../messages.ts" {
  interface Messages extends SpellMessages {}
}
