import type { ScoredGame } from "../games/kinds.ts";
import { counted, type Message, message } from "../messages.ts";
import { countMarks } from "../play/marks.ts";
import { replayed } from "../play/playthrough.ts";
import type { MisspellingKind } from "./marking.ts";
import { SpellPlaythrough } from "./spell-playthrough.ts";
import type { SpellResult, SpellView } from "./spell-view.ts";

/** Shapes differ as well as colours, for readers who cannot tell the colours apart. */
const MARKS: Readonly<Record<SpellResult["outcome"], string>> = {
  found: "🟨",
  hinted: "💡",
  missed: "❌",
};
const MARKS_IN_A_ROW = 10;
const MOST_ROWS = 5;

const VERDICTS: Readonly<Record<MisspellingKind, string>> = {
  accents: "Check the accents.",
  article: "Check the article.",
  sign: "Check the apostrophe or hyphen.",
  other: "Not quite.",
};

/** Spell's entry in the table of games. */
export const SPELL: ScoredGame<"spell"> = {
  kind: "spell",
  name: "Spell",
  restore: (puzzle, moves) => replayed(new SpellPlaythrough(puzzle), moves),
  narrate: (view) => (view.status === "playing" ? narrateMove(view) : scoreIn(view)),
  over: ({ of, unaided }) => of - unaided,
  bars: 6,
  cost: (view) => ({ missed: view.of - countMarks(view.outcomes).found, spent: 0 }),
  progress: ({ outcomes }) => countMarks(outcomes).found,
  label: ({ clue }) => clue,
  share: (view) => ({ name: "WordTangle Spell", picture: pictureOf(view), score: scoreIn(view) }),
};

function scoreIn({ outcomes, of }: SpellView): Message {
  const { unaided, hinted } = countMarks(outcomes);
  const helped = hinted > 0 ? `, and ${hinted} with hints` : "";
  const english = `${unaided} of ${counted(of, "word")} right${helped}.`;
  return message("spell.score", { unaided, of, hinted }, english);
}

function pictureOf({ outcomes }: SpellView): string {
  const marks = outcomes.map((outcome) => MARKS[outcome]);
  const rows = Math.min(Math.ceil(marks.length / MARKS_IN_A_ROW), MOST_ROWS);
  return Array.from({ length: rows }, (_, row) =>
    marks.slice(row * MARKS_IN_A_ROW, (row + 1) * MARKS_IN_A_ROW).join(""),
  ).join("\n");
}

/** What the last move came to. At the end of a test, `narrate` gives the score in its place. */
export function narrateMove({ marked, skipped, hint, sameAgain }: SpellView): Message | null {
  if (sameAgain) return message("spell.once-more", {}, "Now write it once more, from memory.");
  if (skipped) {
    return message("spell.skipped", { text: skipped }, `Skipped: the word was ${skipped}.`);
  }
  if (!marked) {
    return hint ? message("spell.hint", { begins: hint }, `Hint: it begins "${hint}".`) : null;
  }
  const { text, right, why } = marked;
  if (!right) {
    return message("spell.wrong", { text, why: why! }, `${VERDICTS[why!]} Now type: ${text}`);
  }
  return why
    ? message("spell.right-but-accents", { text }, `Right, but mind the accents: ${text}`)
    : message("spell.right", { text }, `Right: ${text}`);
}
