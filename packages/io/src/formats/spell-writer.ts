import { SPELL } from "@wordtangle/core";
import type { GameWriter } from "./game-format.ts";

/** Writes tests of spelling. An attempt is kept as it was typed: `answer l'ecole`. */
export const SPELL_WRITER: GameWriter<"spell"> = {
  game: SPELL,
  version: () => 3,
  storePuzzle: ({ kind, title, words, prompt, accents, language, clueLanguage }) => ({
    kind,
    title,
    words: words.map(({ text, clue }) => ({ text, clue })),
    prompt,
    accents,
    language: language || undefined,
    clueLanguage: clueLanguage || undefined,
  }),
  storeMove: (move) => (move.type === "answer" ? `answer ${move.text}` : move.type),
};
