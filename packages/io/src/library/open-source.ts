import { type GamePuzzle, makeJumble, messageOf, refuse } from "@wordtangle/core";
import {
  answerTexts,
  cluedWordsOf,
  hiddenWordOf,
  inSet,
  isTest,
  titleOf,
} from "@wordtangle/core/internal";
import { isGameFile } from "../game-file/parse.ts";
import { readPuzzleFile } from "../game-file/puzzle-file.ts";
import { isOfficeFile } from "../office/signature.ts";
import { isSetCode, proveSet, readSetCode } from "../sets/index.ts";
import { readShareCode } from "../share/share-code.ts";
import { provePar } from "../stored-puzzle.ts";
import { isBackup } from "./backup.ts";
import { readSource } from "./reading.ts";
import { titleFromName, withReading } from "./rereading.ts";
import { ADDRESS } from "./row-reading.ts";
import {
  type ListRow,
  type ListSource,
  listOfWords,
  newList,
  PLAIN_READING,
  type ReadingChoices,
  type SavedList,
} from "./saved-list.ts";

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
    refuse("create.list-is-backup", {}, "That is a backup. Open My lists, and choose Restore.");
  }
  if ((isPasted || !isOfficeFile(content)) && isGameFile(content)) {
    const { puzzle, warnings } = readPuzzleFile(content, name);
    const reading = { ...PLAIN_READING, notes: warnings.map(messageOf) };
    return { ...listOfGames([puzzle]), source, reading };
  }
  const title = titleFromName(source);
  return withReading({ ...newList(), title, source }, await readSource(source, choices));
}

async function openLink(text: string): Promise<SavedList | null> {
  if (PUZZLE_LINK.test(text)) {
    return listOfGames([await provePar(readShareCode(text), { makeJumble })]);
  }
  if (!/\s.*\s/.test(text) && isSetCode(text)) {
    const { games, title, settings } = await proveSet(readSetCode(text), { makeJumble });
    return { ...listOfGames(games), title, settings };
  }
  if (ADDRESS.test(text) && !/\s/.test(text)) {
    const english =
      "That is a link, and not a list of words. Open it, copy its words, and paste those here.";
    refuse("create.list-is-link", {}, english);
  }
  return null;
}

/** A test has no board to keep, so only its words are taken. */
function listOfTest(test: GamePuzzle): SavedList {
  const words = cluedWordsOf(test).map(({ written, clue }) => ({ text: written!, clue }));
  const list = listOfWords(titleOf(test) ?? "", words);
  return { ...list, layout: { ...list.layout, language: test.language } };
}

function listOfGames(all: readonly GamePuzzle[]): SavedList {
  const puzzles = all.filter((puzzle) => !isTest(puzzle));
  if (puzzles.length === 0) return listOfTest(all[0]!);
  const [blank, first] = [newList(), puzzles[0]!];
  const rows: ListRow[] = [];
  const { kind, language } = first;
  const texts = answerTexts(
    puzzles.flatMap(cluedWordsOf).map((word) => ({ ...word, answer: word.letters, language })),
  );
  const games = puzzles.map((puzzle) => {
    const rowIds = cluedWordsOf(puzzle).map(({ clue, link }) =>
      rows.push({ id: rows.length + 1, text: texts[rows.length]!, clue, ...(link && { link }) }),
    );
    return { puzzle, rowIds };
  });
  const word = hiddenWordOf(first);
  return {
    ...blank,
    title: titleOf(first) ?? "",
    reading: PLAIN_READING,
    rows,
    layout: { ...blank.layout, kind, language, threads: word ? [{ group: "", word }] : [] },
    settings: { ...blank.settings, undos: inSet(kind).undos?.(first) ?? blank.settings.undos },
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
  const first = await readSource(source, { ...choices, answerColumn: 1 }).catch(() => null);
  const hasWords =
    first?.rows.length ||
    first?.reading.skipped.some(({ detail }) => detail.code === "list.answer-has-sign");
  const read = first && hasWords ? first : await readSource(source, choices);
  return [
    ...read.rows.map(({ text, clue }) => ({ text, clue })),
    ...read.reading.skipped.map(({ answer, text, clue }) => ({ text: answer || text, clue })),
  ];
}
