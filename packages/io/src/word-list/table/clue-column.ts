import { spell, withoutArticle } from "../answer.ts";
import { isNameOf } from "../language/number-words.ts";
import { shareOf } from "../sheet.ts";
import { type Choice, WORDS } from "./columns.ts";
import { nameKey } from "./header-words.ts";
import type { Profile } from "./profile.ts";

/** What each sign of a good column of clues is worth. */
const WORTH = {
  full: 4,
  namedAsMeaning: 2,
  prose: 0.5,
  afterAnswer: 0.2,
  namedAsAside: -2,
  respelling: -2.5,
  repeats: -2.5,
  containsAnswer: -3,
  containsOtherColumn: -1,
};
const COMPARED_ROWS = 100;
const COMPARED_COLUMNS = 12;

/** The column that scores best as the clues to these answers; `null` when none has any text. */
export function pickClue(columns: readonly Profile[], answer: Profile): Choice | null {
  const others = columns.filter((column) => column !== answer && column.fill > 0);
  const texts = others.filter((column) => !column.isLabel || isNamedAsClues(column));
  if (texts.length === 0) {
    const numerals = others.find((column) => areNumeralsOf(column, answer));
    return numerals ? { column: numerals, why: "reads-as-clues" } : null;
  }
  const answers = stemsOf(answer);
  const words = texts.filter(({ likeness }) => likeness >= WORDS).slice(0, COMPARED_COLUMNS);
  const stems = new Map(words.map((column) => [column, stemsOf(column)]));
  const scores = texts.map((column) => {
    const isProse = column.likeness < WORDS;
    // The translation of an example contains the translation of the answer.
    const quotes = isProse ? [...stems.values()].map((each) => shareContaining(column, each)) : [];
    return (
      WORTH.full * column.fill +
      WORTH.namedAsMeaning * Number(isNamedAsClues(column)) +
      WORTH.prose * Number(isProse && column.role !== "clue") +
      WORTH.afterAnswer * Number(column.index > answer.index) +
      WORTH.namedAsAside * Number(column.role === "aside") +
      WORTH.respelling * Number(column.isRespelling) +
      WORTH.repeats * Number(column.repeats) +
      WORTH.containsAnswer * shareContaining(column, answers) * (isProse ? 1 : 0.3) +
      WORTH.containsOtherColumn * Math.max(0, ...quotes)
    );
  });
  // Of columns that are about as good, the first is the one that the author meant.
  const best = Math.max(...scores);
  const column = texts[scores.findIndex((score) => score > best - 0.15)]!;
  if (isNamedAsClues(column)) return { column, why: "name" };
  return { column, why: column.likeness < WORDS ? "reads-as-clues" : "nearest" };
}

/** A column of numbers that is neither named as a label nor counts the rows, so may be clues. */
export function unusedNumbers(columns: readonly Profile[], answer: Profile): Profile | undefined {
  return columns.find(
    ({ index, role, cells, repeats, fill }) =>
      index > answer.index &&
      role !== "label" &&
      !repeats &&
      fill > 0.8 &&
      cells.every((cell) => /^[\d.,]*$/.test(cell)),
  );
}

/** "Indice" is French for a clue, and Spanish for an index. */
function isNamedAsClues({ role, isLabel, name }: Profile): boolean {
  return role === "clue" && !(isLabel && nameKey(name!) === "indice");
}

function areNumeralsOf({ cells }: Profile, answer: Profile): boolean {
  const rows = [...cells.keys()].slice(0, COMPARED_ROWS);
  return shareOf(rows, (row) => isNameOf(answer.cells[row]!, Number(cells[row]))) >= 0.3;
}

/** Each value without its article and its last letters, which a sentence may inflect. */
function stemsOf({ cells }: Profile): string[] {
  return cells.slice(0, COMPARED_ROWS).map((cell) => {
    const spelling = spell(withoutArticle(cell.slice(0, 100)));
    const word = "words" in spelling ? nameKey(spelling.words.join(" ")) : "";
    return word.slice(0, Math.max(3, word.length - 2));
  });
}

function shareContaining({ cells }: Profile, stems: readonly string[]): number {
  const rows = [...stems.keys()].filter((row) => cells[row] && stems[row]);
  return shareOf(rows, (row) => {
    const text = ` ${nameKey(cells[row]!.slice(0, 500)).replace(/[¿¡"“'’]/g, " ")}`;
    // Chinese and Japanese have no spaces to show where a word begins.
    return text.includes(stems[row]! < "\u0e00" ? ` ${stems[row]}` : stems[row]!);
  });
}
