import { message } from "@wordtangle/core";
import { withNext } from "../collections.ts";
import { csvRecord } from "./csv.ts";
import { commentHeading, isComment, isRule, type Line, ROW_CHARACTERS, unquoted } from "./lines.ts";
import { markerOf, withoutMarker } from "./markers.ts";
import { htmlToText, markdownToText, withoutEntities } from "./markup.ts";
import { splitTyped } from "./separators.ts";
import type { Split } from "./splits.ts";
import { isBlank, type Row } from "./table.ts";

type Cells = Omit<Row, "line" | "text">;

// "#hashtag,clue" is a comment that may have been meant as an entry.
const HASHTAG = /^#\p{L}+(?:[,;\t|]\p{L}| [-–] )/u;
// How the answer sounds, in phonetic letters or in pinyin, before what it means.
const PRONUNCIATION =
  /^(?:[[/][^\]/]{0,40}[ˈˌːəæɪʊʃʒɒɔɑɜʌθðŋ][^\]/]{0,40}[\]/]|(?=.{0,30}[āēīōūǎěǐǒǔ])(?:[a-zü]{0,9}[āēīōūǎěǐǒǔáéíóúàèìòù]\p{Ll}{0,9} ){1,6})[ :–—-]{0,4}(?=[\p{L}(])/u;
const TONES = "āēīōūǖáéíóúǘǎěǐǒǔǚàèìòùǜ";
const SOUND_AFTER_WORD = / \/[^\s/][^/]{0,40}\/(?=\s*(?:\(|$))/;
const ANKI_SOUND = /\[sound:[^[\]]*\]/g;
const BOLD_WORD = /^\*\*([^*]{1,40})\*\* (.+)/;
// A heading that is drawn: "=== Animals ===", "**Animals**" or "[Animals]".
const DECORATED = /^(?:\*\*|__|[-=~*]{2,9} ?|\[)([^-=~*_[\]]{1,80})(?:[-=~*_]{2,9}|\]):?$/;

const linedUpCells = (line: string): string[] => line.trim().split(/ {2,}|\u3000/);

/** The rows in these lines of a text, one at a time, without rules and empty rows. */
export function* rowsOf(
  text: string,
  lines: Iterable<Line>,
  split: Split,
  html: boolean,
): Generator<Row, undefined> {
  // Where the last record ended, and the last line that was not blank.
  let [readTo, above] = [0, 0];
  for (const [line, next] of withNext(lines)) {
    const isOverRule = next?.number === line.number + 1 && isRule(next.text);
    const afterGap = line.number > above + 1;
    let found: Cells | undefined;
    if (line.end <= readTo) found = undefined;
    else if (isComment(line.text)) found = commentCells(line.text);
    else if (line.text.length > ROW_CHARACTERS) found = tooLong();
    else if (isRule(line.text) || line.text.trim() === ">") continue;
    else if (DECORATED.test(line.text))
      found = { cells: [DECORATED.exec(line.text)![1]!], emphasised: true };
    else if (split.kind === "typed") found = typedCells(line.text, split);
    else {
      const cellsOf = split.kind === "markdown" ? markdownCells : linedUpCells;
      const record =
        split.kind === "table"
          ? csvRecord(text, line, split.name)
          : { cells: cellsOf(line.text), end: line.end };
      readTo = record.end;
      if (record.cells.every(isBlank)) continue;
      found = withoutFirstMarker(record.cells);
    }
    above = line.number + Number(isOverRule);
    if (!found) continue;
    const cells = found.cells.map((cell) =>
      (html ? htmlToText(cell) : cell).replace(ANKI_SOUND, ""),
    );
    if (cells[0]?.includes(" /")) cells[0] = cells[0].replace(SOUND_AFTER_WORD, "");
    // The border of a box underlines nothing.
    const emphasised = found.emphasised || (isOverRule && !/^[+└├╚]/.test(next.text));
    yield { ...found, line: line.number, text: line.text, cells, emphasised, afterGap };
  }
}

/** What stands for a row that is too long to take apart. */
export function tooLong(): Cells {
  const limit = ROW_CHARACTERS;
  const english = `The row is longer than the limit of ${limit.toLocaleString("en")} characters.`;
  return { cells: [], fault: message("list.row-too-long", { limit }, english) };
}

function commentCells(line: string): Cells | undefined {
  if (HASHTAG.test(line.slice(0, 100))) {
    const fault = message("list.row-comment", {}, 'A line that starts with "#" is a comment.');
    return { cells: [], fault };
  }
  const heading = commentHeading(line);
  return heading && { cells: [], heading: { ...heading, text: markdownToText(heading.text) } };
}

function typedCells(line: string, { separators, weakMarkers }: Split): Cells {
  const whole = unquoted(line.trim());
  const bare = withoutMarker(whole, weakMarkers);
  const plain = /^[*_`]|\*\*/.test(bare) ? markdownToText(bare) : withoutEntities(bare);
  const parts = splitTyped(plain, separators);
  const byBold =
    parts.length === 1 &&
    separators.length > 0 &&
    BOLD_WORD.exec(bare)?.slice(1).map(markdownToText);
  const cells = (byBold || parts).map((cell) => unquoted(cell.trim()));
  const [first = "", second] = cells;
  return { cells: second ? tidiedPair(first, second) : cells, marker: markerOf(whole, bare) };
}

/** The two parts of a typed line, without what belongs to neither. Pinyin gets a cell of its own. */
function tidiedPair(left: string, right: string): string[] {
  // "What purrs? Answer: cat" was parted at its colon.
  const first = left.replace(/([.?!_]) +(?:answer|ans|a)$/i, "$1");
  const [, pinyin, meaning] = pinyinAfter(first)?.exec(right) ?? [];
  if (pinyin) return meaning ? [first, meaning, pinyin] : [first, pinyin];
  // The answer to "What purrs? (cat)" has no brackets of its own.
  const isAsked = /[.?]$|___/.test(first) && /^\([^()]*\)$/.test(right);
  return [first, isAsked ? right.slice(1, -1) : right.replace(PRONUNCIATION, "")];
}

/** Pinyin has a syllable for each character, which tells "xuéxiào" from "école". */
function pinyinAfter(word: string): RegExp | undefined {
  if (!/^\p{sc=Han}{1,8}$/u.test(word)) return undefined;
  const syllable = `[ ']?(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouü${TONES}]{1,3}(?:ng|n|r)?`;
  const sounds = `(?=[^aeiou]{0,2}[iu]?[${TONES}])(?:${syllable}){${word.length}}`;
  return new RegExp(`^(${sounds})(?:$|[ ,:–—-]{1,4}([\\p{L}(].*))`, "iu");
}

function markdownCells(line: string): string[] {
  // No text has a zero in it, so that can stand for an escaped pipe.
  return line
    .trim()
    .replaceAll("\\|", "\0")
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => markdownToText(cell.replaceAll("\0", "|")));
}

/**
 * Takes the bullet or number off a row. One that has a cell to itself stays, so that columns count
 * as the author sees them.
 */
export function withoutFirstMarker(cells: readonly string[]): Cells {
  const bare = withoutMarker(cells[0]!);
  const marker = bare === "" ? undefined : markerOf(cells[0]!.trim(), bare);
  return { cells: marker ? cells.with(0, unquoted(bare)) : cells, marker };
}
