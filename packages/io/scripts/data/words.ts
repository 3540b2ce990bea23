// Builds the word lists and definitions from their packages and the labels in data/words.
import { collectAnswers, collectRealWords } from "./words/lists.ts";
import { collectRudeWords } from "./words/rude.ts";
import { readWordNet } from "./words/wordnet.ts";
import { writeModule } from "./write-module.ts";

const packed = (words: Iterable<string>) => [...new Set(words)].sort().join(" ");

const wordNet = readWordNet();
const rude = collectRudeWords(wordNet);
const real = collectRealWords(rude.english);
const { easy, medium, hard } = collectAnswers(wordNet, real);

writeModule("rude-words", { RUDE: packed([...rude.english, ...rude.foreign]) });
writeModule("real-words", { REAL: packed(real) });
writeModule("answer-words", { EASY: packed(easy), MEDIUM: packed(medium), HARD: packed(hard) });
