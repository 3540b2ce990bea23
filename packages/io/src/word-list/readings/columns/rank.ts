import { spell, withoutArticle } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { nameKey, tagNamed } from "../../language/header-words.ts";
import { isNameOf } from "../../language/number-words.ts";
import { ranked, type Scored, type Signs } from "../../score.ts";
import { type Profile, WORD_LIKENESS } from "./profile.ts";

const COMPARED_ROWS = 100;
const COMPARED_COLUMNS = 12;

/** Whether so many values could not be answers that the column is more likely their translation. */
export function holdsNumerals({ unusable, cells, holdsFormulas }: Profile): boolean {
  return !holdsFormulas && unusable >= 5 && unusable > 0.03 * cells.length;
}

/**
 * Whether a column's name or its format says that it has the answers. On flashcards, "answer" is
 * often the definition.
 */
export function isNamedAsAnswers({ role, likeness, isKey }: Profile): boolean {
  return isKey || role === "word" || (role === "answer" && likeness >= WORD_LIKENESS);
}

/** "Indice" is French for a clue, and Spanish for an index. */
export function isNamedAsClues({ role, isLabel, name }: Profile): boolean {
  return role === "clue" && !(isLabel && nameKey(name!) === "indice");
}

const languageOfColumn = ({ name }: Profile): string | undefined => tagNamed(name ?? "");

function signsOfEither(column: Profile): Signs {
  const { fill, role, isRespelling, repeats } = column;
  return {
    full: fill,
    namedAsExtra: role === "extra",
    respelling: isRespelling && role !== "extra",
    repeats,
  };
}

/** The columns, by how likely each is to hold the answers. */
export function rankAnswers(columns: readonly Profile[]): Scored<Profile>[] {
  const isText = (each: Profile): boolean =>
    each.fill > 0.3 && !each.isLabel && !each.repeats && each.role !== "extra";
  const first = columns.find(isText);
  const isFlashcards = columns.some(
    ({ role, likeness }) => role === "answer" && likeness < WORD_LIKENESS,
  );
  const hasForeign = columns.some((each) => (languageOfColumn(each) ?? "en") !== "en");
  return ranked(columns, (column) => {
    const isNamed = column.fill > 0 && isNamedAsAnswers(column);
    return {
      ...signsOfEither(column),
      holdsWords: Math.sqrt(column.likeness),
      holdsLabels: column.fill === 0 || (column.isLabel && !isNamed),
      // People put the answers first, so a later column needs a clear lead.
      firstText: column === first && column.likeness > 0.1,
      namedAsWords: isNamed && column.role === "word",
      namedAsAnswers: isNamed && column.role !== "word",
      namedAsAnswersButLong: !isNamed && column.role === "answer",
      namedAsClues: column.role === "clue" && !isFlashcards,
      // Beside another language, English is as likely to be what the learner knows already.
      namedEnglish: hasForeign && languageOfColumn(column) === "en",
      holdsNumerals: holdsNumerals(column),
    };
  });
}

/** The columns that could be the clues to these answers, the likeliest first. */
export function rankClues(columns: readonly Profile[], answer: Profile): Scored<Profile>[] {
  // A column that has some other name and few values is a note on the rows below them.
  const isUsed = (column: Profile): boolean =>
    column.fill > (column.name && column.role !== "clue" ? 0.3 : 0);
  const others = columns.filter((column) => column !== answer && isUsed(column));
  const texts = others.filter((column) => !column.isLabel || isNamedAsClues(column));
  if (texts.length === 0)
    return ranked(
      others.filter((each) => areNumeralsOf(each, answer)),
      signsOfEither,
    );
  const answers = stemsOf(answer);
  const words = texts
    .filter(({ likeness }) => likeness >= WORD_LIKENESS)
    .slice(0, COMPARED_COLUMNS);
  const stems = words.map(stemsOf);
  const all = ranked(texts, (column) => {
    const isProse = column.likeness < WORD_LIKENESS;
    // The translation of an example contains the translation of the answer.
    const quotes = isProse ? stems.map((each) => shareContaining(column, each)) : [];
    return {
      ...signsOfEither(column),
      namedAsMeaning: isNamedAsClues(column),
      otherLanguage: !!languageOfColumn(answer) && !!languageOfColumn(column),
      prose: isProse && column.role !== "clue",
      afterAnswer: column.index > answer.index,
      containsAnswer: shareContaining(column, answers) * (isProse ? 1 : 0.3),
      containsOtherColumn: Math.max(0, ...quotes),
    };
  });
  // Of columns that are about as good, the first is the one that the author meant.
  const near = all.filter(({ score }) => score > all[0]!.score - 0.15);
  return [...near.sort((a, b) => a.choice.index - b.choice.index), ...all.slice(near.length)];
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
