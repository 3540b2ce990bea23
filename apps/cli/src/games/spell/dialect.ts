import {
  type ComparedLetter,
  narrate,
  type SpellMove,
  type SpellPlaythrough,
  type SpellView,
} from "@wordtangle/core";
import { narrateMove } from "@wordtangle/core/internal";
import { printable } from "@wordtangle/io";
import { type Dialect, GIVE_UP, type Refusal, unknownCommand, verdictOf } from "../dialect.ts";
import { answerLines, placeOf } from "./summary.ts";

const RULES = "Write each word from memory. Your first attempt is its mark.";
const HELP = [
  RULES,
  "  answer TEXT  write the word",
  "  hint         learn its next letter; the word then counts as hinted",
  "  look         see a word that has no clue; it then counts as hinted",
  "  skip         see the word and go on; it counts as missed",
  "  clue         repeat the clue",
  "  give up      end the test and see the words",
  "  quit         leave; the test is kept",
];

/**
 * Lines cannot speak a word or cover it again. So one with no clue is shown only on request, at the
 * price of a hint.
 */
export function spellDialect(playthrough: SpellPlaythrough, spoken: boolean): Dialect {
  const view = (): SpellView => playthrough.getView();
  /** What the last command came to, where the view does not say. */
  let last: { looked?: string; refused?: boolean } = {};

  const offer = (move: SpellMove): Refusal | null => {
    const outcome = playthrough.play(move);
    return outcome.ok ? null : { ...outcome, isNews: outcome.code === "spell.fits-too" };
  };
  const look = (): Refusal | null => {
    const { clue, hint, retype, word } = view();
    if (clue) return { reason: "not-allowed", message: "This word has a clue. Try hint." };
    const refusal = hint || retype ? null : offer({ type: "hint" });
    if (!refusal) last.looked = playthrough.puzzle.words[word!]!.text;
    return refusal;
  };
  const run = (command: string, typed: string): Refusal | null => {
    if (command === "hint" || command === "skip") return offer({ type: command });
    if (command === "look") return look();
    if (GIVE_UP.test(command)) return offer({ type: "give-up" });
    if (/^answer(?:\s|$)/.test(command)) return offer({ type: "answer", text: typed.slice(6) });
    return unknownCommand(command, "answer TEXT, skip");
  };
  return {
    help: HELP,
    run(command, typed) {
      last = {};
      const refusal = run(command, typed);
      last.refused = refusal !== null;
      return refusal;
    },
    caution: () => null,
    look: (command) => (command === "clue" ? [position(view())] : null),
    board: () => {
      const isNew = playthrough.getMoves().length === 0;
      return [...(isNew ? [RULES, "Type answer and the word."] : []), ...update(view(), spoken)];
    },
    update: () => (last.looked ? [`The word is: ${last.looked}`] : update(view(), spoken)),
    position: () => position(view()),
    json: () => ({
      ...json(view()),
      ...(last.refused && { marked: undefined, skipped: undefined, message: undefined }),
      ...(last.looked && { text: last.looked, message: undefined }),
    }),
  };
}

function position(view: SpellView): string {
  if (view.retype) return `Now type: ${view.marked!.text}`;
  const way = view.hintsOff
    ? "Lines cannot say it or cover it, so use the full screen or a browser."
    : "Type look to see it, which counts as a hint.";
  return `${placeOf(view)}: ${view.clue || `It has no clue. ${way}`}`;
}

/** What differs is in brackets: l'[é]cole. By ear, each letter is named. */
function compared(letters: readonly ComparedLetter[], spoken: boolean): string {
  if (spoken) return printable(letters.map(({ letter }) => letter.trim() || "space").join(" "));
  const marked = letters.map(({ letter, same }) => (same ? letter : `[${letter}]`));
  return printable(marked.join("").replaceAll("][", ""));
}

function update(view: SpellView, spoken: boolean): string[] {
  const news = narrateMove(view)?.message;
  const lines = news ? [news] : [];
  if (view.status !== "playing") return [...lines, verdictOf(view, spoken), ...answerLines(view)];
  if (!view.difference) return [...lines, position(view)];
  const { wrote, word } = view.difference;
  return [
    `You wrote: ${compared(wrote, spoken)}`,
    `It is:     ${compared(word, spoken)}`,
    ...lines,
  ];
}

function json(view: SpellView): object {
  const { status, clue, retype, hintsUsed, unaided, of } = view;
  const state =
    status === "playing"
      ? { clue, retype, hint: view.hint || undefined, again: view.again || undefined }
      : { stars: view.stars, answers: view.results };
  return {
    game: "spell",
    status,
    ...state,
    hintsUsed,
    unaided,
    of,
    marked: view.marked ?? undefined,
    skipped: view.skipped ?? undefined,
    message: narrate(view) || undefined,
  };
}
