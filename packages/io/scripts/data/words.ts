// Builds the word lists and definitions from their packages and the labels in data/words.

import { collectDefinitions } from "./words/definitions.ts";
import { collectAnswers, collectRealWords } from "./words/lists.ts";
import { collectRudeWords } from "./words/rude.ts";
import { labelled } from "./words/sources.ts";
import { readWordNet } from "./words/wordnet.ts";
import { writeModule } from "./write-module.ts";

const packed = (words: Iterable<string>) => [...new Set(words)].sort().join(" ");

const wordNet = readWordNet();
const rude = collectRudeWords(wordNet);
const offensive = new Set([...rude.english, ...labelled("not-real")]);
const real = collectRealWords(offensive);
const { easy, medium, hard } = collectAnswers(wordNet, real);

writeModule("rude-words", { RUDE: packed([...rude.english, ...rude.foreign]) });
writeModule("real-words", { REAL: packed(real) });
writeModule("answer-words", { EASY: packed(easy), MEDIUM: packed(medium), HARD: packed(hard) });

const definitions = [...collectDefinitions(wordNet, offensive)];
for (const letter of "abcdefghijklmnopqrstuvwxyz") {
  const lines = definitions
    .filter(([key]) => key.startsWith(letter))
    .map((entry) => entry.join(":"));
  writeModule(`definitions/${letter}`, { LINES: `\n${lines.join("\n")}\n` });
}
