/** Text that must hold each of these values in braces, as in "Page {page} of {pages}". */
type Holding<Names extends readonly string[]> = Names extends readonly [
  infer First extends string,
  ...infer Rest extends readonly string[],
]
  ? `${string}{${First}}${string}` & Holding<Rest>
  : string;

/** A form for each plural category of `count`. `other` stands in for any that is left out. */
type Plural<Names extends readonly string[]> = Partial<Record<Intl.LDMLPluralRule, string>> & {
  readonly other: Holding<Names>;
};

/** Each phrase on a sheet, with the names of the values that go in it. */
export interface Phrases {
  worksheet: [];
  answerKey: [];
  name: [];
  date: [];
  puzzleOf: ["number", "total"];
  pageOf: ["number", "total"];
  version: ["number"];
  wordBank: [];
  scanToPlay: [];
  tangleInstruction: [];
  threadInstruction: [];
  scrambleInstruction: [];
  /** The heading of a sheet of scrambled words that has no title. */
  scrambleTitle: [];
  /** Labels the line where a pupil writes the thread. */
  thread: [];
  threadIs: ["word"];
  /** Heads one part of a grid that is too large for a page. */
  gridPart: ["number", "total", "top", "bottom", "left", "right"];
  keyLegend: [];
  pathStart: ["row", "column"];
  noPath: [];
}

/** New phrases go here, since adding one to the released `SheetWording` would break programs. */
export interface LaterPhrases {
  lookCoverTitle: [];
  lookCoverInstruction: [];
  /** These four head the columns of Look, Cover, Write, Check. */
  look: [];
  coverAndWrite: [];
  writeAgain: [];
  check: [];
  testTitle: [];
  testInstruction: [];
  dictationInstruction: [];
  mixedTestInstruction: [];
  /** Labels the place for a test's mark. */
  score: [];
}

/** Each phrase that depends on a `count`, with the names of its other values. */
export interface CountedPhrases {
  /** For a tile with more numbers than it can hold. `clues` lists them. */
  tileStarts: ["mark", "clues"];
  /** The name of a document with several puzzles. */
  andMore: ["title", "count"];
}

/** What a sheet of puzzles says, in one language. A missing phrase or value does not compile. */
export type SheetWording = { readonly [Key in keyof Phrases]: Holding<Phrases[Key]> } & {
  readonly [Key in keyof CountedPhrases]: Plural<CountedPhrases[Key]>;
} & {
  /** A right-to-left sheet is mirrored, apart from its grids. */
  readonly direction: "ltr" | "rtl";
  /** The tiles of the worked example: an easy word of three letters, then one spare letter. */
  readonly example: readonly [string, string, string, string];
};

/** Everything that any sheet says, in one language. */
export type FullWording = SheetWording & {
  readonly [Key in keyof LaterPhrases]: Holding<LaterPhrases[Key]>;
};
