import { type Message, message } from "@wordtangle/core";
import { ASIDE } from "@wordtangle/core/internal";
import { excerpt } from "../../text/printable.ts";
import { isShortAnswer, withoutArticle } from "../answer.ts";
import { shareOf } from "../collections.ts";
import { isNoteLabel, roleOf } from "../language/header-words.ts";
import { countWords, isLatin, isLowerCase } from "../language/writing.ts";
import { CLOSE_CALL, scoreOf } from "../score.ts";
import { filled, mayBeEntry, type Settings } from "../tables/table.ts";
import type { Uses } from "./columns/uses.ts";
import type { Reading } from "./readings.ts";
import type { ScoredRow } from "./rows/asides.ts";
import { namesWordAndClue } from "./rows/header.ts";

/** A row, with the cells that were taken from it. */
interface Taken {
  readonly row: ScoredRow;
  readonly answer: string;
  readonly clue: string;
}

type Trait = (entry: Taken) => boolean;

/** A separator that is still in an answer or a clue shows that a line was not wholly parted. */
const IN_ANSWER = /[\t|=：→\\•]|;.*;|: |\s[-–—]|[-–—]\s|\*\*|<\/?\w+>/;
const IN_CLUE =
  /\w\[[\w ]+\]$|\w(?:\t+| {3,})[^\s_]| \| |\*\*|<\/?\w+>|^[-–—:=>|,;] |\b(?:e\.g\.|ex(?:ample)?|answer):/i;
const SERIES = /^(?:[\p{L}\p{M} ’-]{1,20}, ){4}/u;
/** One word, with no space or sign at which a clue could have been run into it. */
const ONE_WORD = /^[\p{LC}\p{M}'’]+$/u;
/** In a list longer than this, some entries differ by chance. */
const LONG_LIST = 100;
const MOST_REPORTED = 2;
const RARE = 0.25;
/** Where each clue was read as one more answer, half of the answers are long. */
const ABOUT_HALF = 0.6;

/**
 * Checks the result of a reading, whichever rules led to it. Points out the entries that are unlike
 * the others, and the rows that were dropped though they are much like entries.
 */
export function unevenRows({ sample, table }: Reading, uses: Uses, settings: Settings): Message[] {
  if (table.isAnki) return [];
  const rows = sample.map((row) => ({
    row,
    answer: row.cells[uses.answer.column.index]?.slice(0, 200).replace(ASIDE, "").trim() ?? "",
    clue: row.cells[uses.clue?.column.index ?? -1]?.slice(0, 200).trim() ?? "",
  }));
  const entries = rows.filter(({ row, answer }) => mayBeEntry(row) && answer !== "");
  const isFirstSettled = settings.titleLine !== undefined || settings.header !== undefined;
  const odd = oddEntries(entries, !!table.isTyped).filter(
    (entry) => !(isFirstSettled && entry === entries[0]),
  );
  const dropped = rows.filter((each) => wasCloseCall(each, uses.clue !== null));
  return [...odd, ...dropped].slice(0, MOST_REPORTED).map(({ row }) => {
    const [line, text] = [row.line, excerpt(row.text.trim())];
    const english = `Line ${line} ("${text}") is unlike the rest of the list. Check how it was read.`;
    return message("row-uneven", { line, text }, english);
  });
}

function oddEntries(entries: readonly Taken[], isTyped: boolean): Taken[] {
  /** A test of whether an entry has a trait that few others have. */
  const rare = (has: Trait, most = RARE): Trait => {
    const isRare = entries.length > 3 && shareOf(entries, has) <= most;
    return (entry) => isRare && has(entry);
  };
  /** The same, where lacking a usual trait is as odd. */
  const differs = (has: Trait, most = RARE): Trait => {
    const [adds, lacks] = [rare(has, most), rare((entry) => !has(entry), most)];
    return (entry) => adds(entry) || lacks(entry);
  };
  const isLong = rare(({ answer }) => countWords(withoutArticle(answer)) > 3, ABOUT_HALF);
  const isPhrase = rare(({ answer }) => countWords(withoutArticle(answer)) > 1);
  const addsClue = rare(({ clue }) => clue !== "");
  const lacksClue = rare(({ clue, row }) => !clue && !row.text.includes("{{c"), 0.4);
  // "frost," was left blank by its author, so nothing of it was lost.
  const isLeftBlank: Trait = ({ row }) => row.cells.length > 1 && filled(row).length === 1;
  const otherCase = differs(({ answer }) => isLowerCase(answer));
  const otherCapitals = differs(({ answer }) => /\p{Ll}/u.test(answer));
  const otherScript = differs(({ answer }) => isLatin(answer), 0.5);
  const otherMarker = differs(({ row }) => !!row.marker);
  const otherColon = differs(({ row }) => isTyped && /^[^-–—=]*[:：]/.test(row.text));
  const otherWidth = differs(({ row }) => filled(row).length > 2);
  const isAfterGap = rare(({ row }) => !!row.afterGap, 0.4);
  return entries.filter((entry, at) => {
    const { answer, clue, row } = entry;
    const [above, below] = [entries[at - 1], entries[at + 1]];
    const opens = !above || isAfterGap(entry);
    const closes = !below || isAfterGap(below);
    const isAtOneEnd = (above === undefined) !== (below === undefined);
    // Clues are optional, so a word by itself is doubted only where it may be a heading.
    const mayBeHeading = !isLowerCase(answer) && (opens || (!closes && otherCase(entry)));
    const isBareWord = ONE_WORD.test(withoutArticle(answer)) && !mayBeHeading;
    const signs = {
      isOdd: true,
      inLongList: entries.length > LONG_LIST && !opens && !closes,
      atEdge: Number(opens) + Number(closes) + Number(opens && closes && isAtOneEnd),
      opensList: row.line === 1 && isPhrase(entry),
      leftoverSign:
        IN_ANSWER.test(answer) ||
        (/^[a-zß-ÿ]$/i.test(answer) && answer === above?.answer) ||
        (!clue && /,.*,/.test(answer)) ||
        (filled(row).length === 2 && SERIES.test(row.text)) ||
        IN_CLUE.test(clue) ||
        (isTyped && / [-–—] /.test(clue)),
      oddLength:
        Number(isLong(entry) || /^[A-Z]$/.test(answer)) +
        Number(isPhrase(entry) && !row.marker) / 2,
      oddClue: addsClue(entry),
      lostClue: lacksClue(entry) && !isLeftBlank(entry) && !isBareWord,
      oddCase: otherCase(entry) || otherCapitals(entry),
      oddScript: otherScript(entry),
      oddForm: Number(otherMarker(entry)) + Number(otherColon(entry) || otherWidth(entry)) / 2,
      namesPart: above
        ? isNoteLabel(answer) || 2 * Number(namesWordAndClue(row))
        : [answer, clue].filter((cell) => roleOf(cell) || isNoteLabel(cell)).length,
    };
    return scoreOf(signs) >= 0;
  });
}

/**
 * Whether a row that could be an entry was dropped by a narrow lead. A lone remark is not asked
 * about, since it is listed as skipped.
 */
function wasCloseCall({ row, answer, clue }: Taken, hasClues: boolean): boolean {
  const isLikeEntry = row.heading
    ? !hasClues
    : row.fault?.code === "list.row-remark" && clue !== "";
  return isLikeEntry && (row.score ?? Infinity) < 2 * CLOSE_CALL && isShortAnswer(answer);
}
