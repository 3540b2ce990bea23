import { type GamePuzzle, InputError, makeJumble, messageOf } from "@wordtangle/core";
import {
  defaultTitle,
  isGameFile,
  isOfficeFile,
  provePar,
  readPuzzleFile,
  readShareCode,
} from "@wordtangle/io";
import {
  isBackup,
  type ListRow,
  type ListSource,
  newList,
  PLAIN_READING,
  type ReadingChoices,
  readSource,
  type SavedList,
  withReading,
} from "@wordtangle/io/library";
import { isSetCode, proveSet, readSetCode } from "@wordtangle/io/sets";
import { partsOf } from "./game-parts.ts";
import { createMessage } from "./messages.ts";
import { ADDRESS } from "./row-reading.ts";

const PUZZLE_LINK = /^\S*#\/p\/|^w\d+-[\w-]{20}/;

/**
 * A new list from a word list, or from a game file or a link whose games are kept as they are.
 * Rejects with an `InputError`.
 */
export async function openSource(source: ListSource, choices?: ReadingChoices): Promise<SavedList> {
  const { name, content } = source;
  const isPasted = typeof content === "string";
  const linked = isPasted && (await openLink(content.trim()));
  if (linked) return { ...linked, source };
  if (isBackup(isPasted ? content : new TextDecoder().decode(content.subarray(0, 200)))) {
    throw new InputError(createMessage("create.list-is-backup"));
  }
  if ((isPasted || !isOfficeFile(content)) && isGameFile(content)) {
    const { puzzle, warnings } = readPuzzleFile(content, name);
    const reading = { ...PLAIN_READING, notes: warnings.map(messageOf) };
    return { ...listOfGames([puzzle]), source, reading };
  }
  const list = withReading({ ...newList(), source }, await readSource(source, choices));
  // Its games take their weeks' titles, so the list needs a name of its own.
  const isNameless = !list.title && !isPasted && list.rows.some(({ group }) => group);
  return isNameless ? { ...list, title: defaultTitle(name) } : list;
}

async function openLink(text: string): Promise<SavedList | null> {
  if (PUZZLE_LINK.test(text)) {
    return listOfGames([await provePar(readShareCode(text), { makeJumble })]);
  }
  if (!/\s.*\s/.test(text) && isSetCode(text)) {
    const { games, title, settings } = await proveSet(readSetCode(text), { makeJumble });
    return { ...listOfGames(games), title, settings };
  }
  if (ADDRESS.test(text) && !/\s/.test(text))
    throw new InputError(createMessage("create.list-is-link"));
  return null;
}

function listOfGames(puzzles: readonly GamePuzzle[]): SavedList {
  const [blank, first] = [newList(), puzzles[0]!];
  const rows: ListRow[] = [];
  const games = puzzles.map((puzzle) => {
    const words = partsOf(puzzle).words(puzzle);
    return { puzzle, rowIds: words.map((row) => rows.push({ ...row, id: rows.length + 1 })) };
  });
  const { kind, language } = first;
  const word = partsOf(first).hiddenWord(first);
  return {
    ...blank,
    title: partsOf(first).title(first) ?? "",
    reading: PLAIN_READING,
    rows,
    layout: { ...blank.layout, kind, language, threads: word ? [{ group: "", word }] : [] },
    settings: { ...blank.settings, ...("undos" in first && { undos: first.undos }) },
    keepsGrid: true,
    made: { games, refused: {} },
  };
}

/** The rows in text that was pasted into the table, with any that must be put right there. */
export async function readPastedRows(
  source: ListSource,
): Promise<Pick<ListRow, "text" | "clue">[]> {
  const choices = { titleLine: false, headings: false };
  // The table has its words first, so pasted rows do too, unless they begin with a number.
  const read = await readSource(source, { ...choices, answerColumn: 1 }).catch(() =>
    readSource(source, choices),
  );
  return [
    ...read.rows.map(({ text, clue }) => ({ text, clue })),
    ...read.reading.skipped.map(({ answer, text, clue }) => ({ text: answer || text, clue })),
  ];
}
