/** One meaning of a word, with a clue for it. */
export interface ClueSense {
  /** For an inflected word, it ends with a note such as "(plural)". */
  readonly clue: string;
  readonly partOfSpeech: "noun" | "verb" | "adjective" | "adverb" | "other";
  /** The name of a file in the clue bank, such as "sea-life". A WordNet sense may have none. */
  readonly topic?: string;
  /** The bank's clues are model-written for children; WordNet's are dictionary definitions. */
  readonly source: "bank" | "wordnet";
}

/** The senses that are filed under exactly this key, the usual one first. */
export type LookUp = (key: string) => readonly ClueSense[];

/** A word or phrase as it is filed: lower-case letters, and the apostrophe of "we'll". */
export function keyOf(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/[^\p{L}\p{N}']/gu, "");
}
