import { answerLikeness } from "../answer.ts";
import { filled, type Row, shareOf } from "../sheet.ts";

const NAME_LINE = /^\W{0,3}(?:name|date|class|nombre|nom|fecha|datum|klasse) ?:? ?_{3}/i;
/** So many words are more than a list of single words is likely to have in one answer. */
const SENTENCE_WORDS = 5;
/** Fewer are enough where a capital also sets them apart from a list in lower case. */
const NOTE_WORDS = 3;

const isLowerCase = (row: Row): boolean => /^\p{Ll}/u.test(filled(row)[0] ?? "");

/**
 * Learns from a sample to tell a line of instructions, a note beneath the words, or a line for the
 * pupil's name, from an entry. In a list of sentences, no sentence is a remark.
 */
export function learnRemarks(sample: readonly Row[]): (row: Row) => boolean {
  const hasWords = (row: Row): boolean => filled(row).some((cell) => answerLikeness(cell) >= 0.6);
  const first = sample.filter((row) => !row.heading).slice(0, 100);
  const isOfWords = shareOf(first, hasWords) >= 0.6;
  const notes = notesIn(sample, shareOf(first, isLowerCase) >= 0.6 ? NOTE_WORDS : SENTENCE_WORDS);
  return (row) => {
    if (!row.text.includes(" ") && !row.text.includes("_")) return false;
    if (NAME_LINE.test(row.text)) return true;
    const isSentence = /[.!]$/.test(filled(row)[0] ?? "") && isLonePhrase(row, SENTENCE_WORDS);
    return isOfWords && (isSentence || notes.has(row));
  };
}

function isLonePhrase(row: Row, words: number): boolean {
  const [text = "", ...more] = filled(row);
  const isPlain = more.length === 0 && !row.marked && !text.includes("{{");
  return isPlain && text.split(" ", words).length === words;
}

/** Notes seldom end in a full stop, but a blank line parts them from the entries above. */
function notesIn(sample: readonly Row[], words: number): Set<Row> {
  const blocks: Row[][] = [];
  for (const [at, row] of sample.entries()) {
    const above = sample[at - 1];
    if (!above || row.heading || row.line > above.line + 1) blocks.push([]);
    blocks.at(-1)!.push(row);
  }
  const isNote = (row: Row): boolean =>
    !row.heading && !isLowerCase(row) && isLonePhrase(row, words);
  // In a list that is double-spaced, a blank line says nothing.
  const followsEntries = (at: number): boolean =>
    (blocks[at - 1] ?? []).filter((row) => !row.heading).length > 1;
  return new Set(blocks.filter((block, at) => followsEntries(at) && block.every(isNote)).flat());
}
