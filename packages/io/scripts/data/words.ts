// Builds the word lists and clues from their packages, data/clues and the labels in data/words.

import { bankOf } from "../../src/clues/bank.ts";
import { packText } from "../../src/clues/packed-text.ts";
import { readClueFiles } from "./words/clue-files.ts";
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

const clueFiles = readClueFiles();
// It stands with the definitions, so that the web app fetches both on demand.
writeModule("definitions/bank", { PACKED: packText(JSON.stringify(clueFiles)) });

const definitions = [...collectDefinitions(wordNet, offensive, bankOf(clueFiles))];
for (const letter of "abcdefghijklmnopqrstuvwxyz") {
  const lines = definitions
    .filter(([key]) => key.startsWith(letter))
    .map(([key, senses]) => {
      const fields = senses.map(({ partOfSpeech, topic, clue }) => [partOfSpeech, topic, clue]);
      return `${key}=${fields.map((field) => field.join("|")).join("\t")}`;
    });
  writeModule(`definitions/${letter}`, { PACKED: packText(lines.join("\n")) });
}
