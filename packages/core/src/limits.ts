/** The largest inputs that are accepted. Anything past one is refused with a message naming it. */
export const LIMITS = {
  /** Bytes in a game file or a decoded share code. */
  gameBytes: 1_048_576,
  /** Tiles along either side of a grid. */
  gridSide: 100,
  /** Rounds in a game. */
  rounds: 500,
  /** Letters in a WordTangle answer. */
  answerLetters: 64,
  /** Characters in an answer's written form. */
  writtenCharacters: 200,
  /** Combining marks on one letter. */
  letterMarks: 100,
  /** Characters in a hint or a title. */
  hintCharacters: 1_000,
  /** Undos of each letter in a limited budget. */
  undos: 1_000_000,
  /** Bytes in a word list or dictionary. */
  listBytes: 20_971_520,
  /** Entries in a word list or dictionary. */
  listEntries: 1_000_000,
  /** Words in one generated game. */
  generatedWords: 50,
  /** Words in a test of spelling. */
  spellWords: 1_000,
  /** Letters in a Jumble. */
  jumbleLetters: 24,
  /** Operations in a Jumble's scramble. */
  transformations: 1_000,
} as const;
