import { newSpell } from "@wordtangle/core";
import { ACCENTS, checkSpell, SPELL_PROMPTS } from "@wordtangle/core/internal";
import * as v from "valibot";
import { caption, once, requireSound, text, validate } from "./fields.ts";
import type { GameFormat } from "./game-format.ts";
import { SPELL_WRITER } from "./spell-writer.ts";

const ANSWER = "answer ";

const shape = /* @__PURE__ */ once(() =>
  v.strictObject({
    kind: v.literal("spell"),
    title: v.optional(caption("title")),
    words: v.array(v.strictObject({ text: text(), clue: caption("clue") })),
    prompt: v.picklist(SPELL_PROMPTS),
    accents: v.picklist(ACCENTS),
    language: v.optional(text()),
    clueLanguage: v.optional(text()),
  }),
);

/** Spell's entry in the table of formats. */
export const SPELL_FORMAT: GameFormat<"spell"> = {
  ...SPELL_WRITER,
  loadPuzzle(data) {
    const stored = validate(shape(), data);
    requireSound(checkSpell(stored));
    return newSpell(stored.words, stored);
  },
  loadMove(stored) {
    if (stored === "hint" || stored === "skip" || stored === "give-up") return { type: stored };
    const isAnswer = typeof stored === "string" && stored.startsWith(ANSWER);
    return isAnswer ? { type: "answer", text: stored.slice(ANSWER.length) } : null;
  },
  shared: (puzzle) => puzzle,
  prove: (puzzle) => puzzle,
  identity: (puzzle) => [SPELL_WRITER.storePuzzle(puzzle)],
};
