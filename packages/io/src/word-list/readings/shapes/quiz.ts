import { mayBeAnswer } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { nameKey } from "../../language/header-words.ts";
import { withoutMarker } from "../../tables/markers.ts";
import { filled, MOST_COLUMNS, type Row, type Table } from "../../tables/table.ts";

/** Where a quiz has its options, and which column says what is right. */
interface Layout {
  readonly header?: Row;
  readonly options: readonly number[];
  readonly key: number;
}

const ROWS_ABOVE = 12;
const OPTION =
  /^(?:(?:answer|option|choice|alternativ[ae]|respuesta|opcion|reponse|choix|antwort|risposta|opzione|resposta|antwoord|odpowiedz|ответ|вариант|選択肢|选项) ?(?:option |choice |#)? ?[1-8a-h]\b|[a-h]$)/;
const KEY =
  /^(?:\S+ ){0,2}(?:corre[ct]|right\b|richtig|bonne|juist|gabarito|poprawn|правильн|正[解确])|^(?:answer|solution|respuesta|losung)s?(?: key| number| letter)?$|^key$/;
/** "2", "(b)", "B. cat" or "1,3", of which the first is taken. */
const POINTER =
  /^(?:option|answer)? ?\(?([1-8a-h])(?:[.)] .+|[.)]?(?:(?: ?[,;&/|.] ?| and | )[0-8a-h])*)$/i;

const KEY_HEADING =
  /^\P{L}{0,9}(?:answers|(?:answer )?key|solutions|soluciones|respuestas|réponses|lösungen)(?: ?\(.{0,40}\))?\P{L}{0,9}$/iu;
const OPTION_LINE = /^\s*\(?([a-h])[.)] +(.+)/i;
const KEY_LINE = /^\s*(?:correct answer|correct|answer) ?[:=-] *([a-h])(?:\)|\.?\s*$)/i;

/** The option that a key points to. A key that is the answer itself, such as "E. coli", stays. */
export function rightOption(key: string, options: readonly string[]): string {
  const pointer = POINTER.exec(key)?.[1];
  if (!pointer || (key.length > 3 && options.includes(key))) return key;
  return options[(Number(pointer) || Number.parseInt(pointer, 36) - 9) - 1] ?? "";
}

/** The table of a multiple-choice quiz, with the right option in place of its number or letter. */
export function quizSheet(table: Table, sample: readonly Row[]): Table | null {
  const layout = namedLayout(sample) ?? bareLayout(sample);
  if (!layout) return null;
  const { header, options, key } = layout;
  function* rows(): Generator<Row, undefined> {
    for (const row of table.rows()) {
      const choices = options.map((column) => row.cells[column] ?? "");
      const right = rightOption(row.cells[key]?.trim() ?? "", choices);
      if (row.line === header?.line) yield { ...row, isHeader: true };
      else yield key < row.cells.length ? { ...row, cells: row.cells.with(key, right) } : row;
    }
  }
  const reserved = new Map(options.map((column) => [column, ""]));
  return { ...table, rows, reserved, answers: key, signs: { ...table.signs, reshaped: 1 } };
}

/** The table of a typed quiz: a question, its lettered options, and "Answer: B", as in Aiken files. */
export function typedQuiz(table: Table, sample: readonly Row[]): Table | null {
  if (sample.filter(({ text }) => KEY_LINE.test(text)).length < 2) return null;
  function* rows(): Generator<Row, undefined> {
    let question: Row | undefined;
    const options = new Map<string, string>();
    for (const row of table.rows()) {
      const [, letter, option] = OPTION_LINE.exec(row.text) ?? [];
      const key = KEY_LINE.exec(row.text)?.[1];
      if (letter) options.set(letter.toLowerCase(), option!);
      else if (key && question) {
        const cells = [withoutMarker(question.text), options.get(key.toLowerCase()) ?? ""];
        yield { line: question.line, text: question.text, cells };
        question = undefined;
      } else {
        if (question) yield question;
        question = row;
        options.clear();
      }
    }
    if (question) yield question;
  }
  return questionsAndAnswers(rows, table);
}

/** The table of numbered questions whose answers follow, under a line such as "Answer key". */
export function keyedQuiz(table: Table, sample: readonly Row[]): Table | null {
  const numberOf = ({ text }: Row): string | undefined => /^\s*(\d+)[.)]/.exec(text)?.[1];
  const at = sample.findIndex(({ text }) => KEY_HEADING.test(text));
  const key = sample.slice(at + 1).filter(numberOf);
  const questions = sample.slice(0, Math.max(0, at)).filter(numberOf);
  if (key.length < 2 || key.map(numberOf).join() !== questions.map(numberOf).join()) return null;
  const answers = key.map(({ text }) => withoutMarker(text));
  // A key of letters belongs to a matching exercise, and holds no answers itself.
  if (answers.some((answer) => POINTER.test(answer))) return null;
  const keyLines = new Set([sample[at]!, ...key].map(({ line }) => line));
  function* rows(): Generator<Row, undefined> {
    for (const row of table.rows()) {
      const answer = answers[questions.findIndex(({ line }) => line === row.line)];
      if (answer !== undefined) yield { ...row, cells: [withoutMarker(row.text), answer] };
      else if (!keyLines.has(row.line)) yield row;
    }
  }
  return questionsAndAnswers(rows, table);
}

function questionsAndAnswers(rows: Table["rows"], { guesses }: Table): Table {
  return { rows, names: [], answers: 1, guesses, signs: { reshaped: 3 } };
}

function namedLayout(sample: readonly Row[]): Layout | undefined {
  for (const header of sample.slice(0, ROWS_ABOVE)) {
    const names = header.cells.map((cell) => nameKey(cell.slice(0, 100)));
    const options = [...names.keys()].filter((at) => OPTION.test(names[at]!));
    const key = names.findIndex((name, at) => KEY.test(name) && !options.includes(at));
    if (options.length > 1 && key >= 0) return { header, options, key };
  }
  return undefined;
}

/** With no header: a question, three options or more, and a number or letter that points to one. */
function bareLayout(sample: readonly Row[]): Layout | undefined {
  const rows = sample.filter((row) => filled(row).length > 4).slice(0, 50);
  if (rows.length < Math.max(2, Math.min(50, sample.length) / 2)) return undefined;
  const mostly = (column: number, test: (cell: string) => boolean): boolean =>
    shareOf(rows, ({ cells }) => test(cells[column]?.trim() ?? "")) > 0.7;
  const columns = [...rows[0]!.cells.keys()].slice(0, MOST_COLUMNS);
  const key = columns.findLast((at) => mostly(at, (cell) => POINTER.test(cell))) ?? 0;
  const question = columns.find((at) => mostly(at, (cell) => /\?$|(?: \S+){3}/.test(cell))) ?? key;
  const options = columns.filter((at) => at > question && at < key && mostly(at, mayBeAnswer));
  return options.length > 2 && options[0] === question + 1 ? { options, key } : undefined;
}
