/**
 * What each sign is worth to a reading of a list. Every choice that the reader makes is the
 * candidate whose signs add up to most, so to mend a misreading, add a sign or change a weight.
 */
const WORTH = {
  // That lines part into cells in some way.
  parted: 10, // how well one separator parts the lines
  reshaped: 10, // the rows fit one of the shapes
  couldBePhrases: -2, // a list of phrases would part the same way

  // That a row is the header, and not an entry.
  isHeader: -2,
  declared: 20, // by the format, or by an option that names one of its cells
  namesWordAndClue: 3,
  mostNamesKnown: 2.7,
  someNamesKnown: 1,
  namesClue: 1.2,
  namesWordsBelow: 2, // "Word", over words in lower case
  languageCodes: 3,
  mayBeCodes: 1.2, // "fin;swe"
  drawnAsHeader: 3,
  overNumbers: 3,
  overPhrases: 1.2,
  overLowerCase: 1.2,
  allOverLowerCase: 1.2,
  holdsNumber: -4,
  belowEntry: -2, // for each entry above it

  // That a row is an aside (a title, a heading or a remark), and not an entry.
  isAside: -2.5,
  first: 0.3,
  lastPhrase: 0.5, // it ends the list, with three words or more
  setApart: 1, // at the top, or below a gap or another aside
  overGap: 1.6, // a blank line or a heading follows it
  aloneOnLine: 1.6, // above lines of several entries each
  lacksClue: 1.4,
  hasClue: -1,
  otherSeparator: 1,
  lacksMarker: 2,
  hasMarker: -3,
  otherIndent: 1.5,
  otherCase: 1,
  lowerCase: -1.5,
  phrase: 1.6,
  fullStop: 1,
  drawn: 2, // bold or underlined
  aboveList: 1.2, // above the gap where the entries begin
  signsOff: 2, // "Thanks"
  italic: 4.5,
  alphabetLetter: 2, // the "A" of a glossary
  endsInColon: 2,
  endsInComma: 2.5,
  underClosing: 2.5, // a name under "Thanks,"
  bracketed: 3,
  amongProse: 2, // in an email's greeting or ending
  smallPrint: 2.5, // "Page 2", "©", an address
  titleWords: 2, // "words", "vocabulary", "Week 2"
  label: 2.2, // "Date: …"
  repeatedLabel: 5, // "Example: …" under every entry
  lineToWriteOn: 5, // "Name: ____"

  // That an entry is unlike the others, and may have been misread.
  isOdd: -2,
  atEdge: 0.7, // at an end of the list, or beside a gap
  opensList: 0.6,
  inLongList: -1.5,
  leftoverSign: 3.5, // a separator or markup is still in it
  oddLength: 1.4,
  oddClue: 1.4, // it has a clue, and few others do
  lostClue: 3.5, // it has none, and most others do
  oddCase: 1,
  oddScript: 2,
  oddForm: 1.4, // another marker, separator or number of cells
  namesPart: 1.2, // it reads like a header or a label

  // That a column holds the answers.
  holdsWords: 4,
  firstText: 1, // the first column that has text
  namedAsWords: 5,
  namedAsAnswers: 6.5, // "Answer" over words, or the key of a quiz
  namedAsAnswersButLong: 1.75, // "Answer" over sentences, as on flashcards
  namedAsClues: -3,
  namedEnglish: -0.8,
  holdsNumerals: -1.8,

  // That a column holds the clues.
  namedAsMeaning: 2,
  otherLanguage: 0.7,
  prose: 0.5,
  afterAnswer: 0.2,
  containsAnswer: -3,
  containsOtherColumn: -1, // as an example's translation does

  // That a column holds either.
  full: 4,
  holdsLabels: -12,
  namedAsExtra: -2.5,
  respelling: -2.5, // it gives the sound of another column
  repeats: -2.5,
};

/** How far each sign is there: a yes or no, a share, or a count. */
export type Signs = { readonly [Sign in keyof typeof WORTH]?: number | boolean | null };

/** A candidate, and what its signs add up to. */
export interface Scored<T> {
  readonly choice: T;
  readonly score: number;
}

/** A candidate that leads by less than this may well be wrong, so the author is asked. */
export const CLOSE_CALL = 0.55;

/** What some signs add up to. */
export function scoreOf(signs: Signs): number {
  let score = 0;
  for (const sign of Object.keys(signs) as (keyof Signs)[])
    score += WORTH[sign] * Number(signs[sign] ?? 0);
  // Rounded, so that sums which are equal on paper tie.
  return Math.round(score * 100) / 100;
}

/** The candidates with their scores, the best first. Those that tie keep their order. */
export function ranked<T>(candidates: readonly T[], signsOf: (each: T) => Signs): Scored<T>[] {
  return candidates
    .map((choice) => ({ choice, score: scoreOf(signsOf(choice)) }))
    .sort((a, b) => b.score - a.score);
}
