import {
  applyStep,
  counted,
  unscramble as findWords,
  lowerLetters,
  type Rules,
  solveJumble,
} from "@wordtangle/core";
import { realWords } from "@wordtangle/io/words";
import { type DictionaryOptions, readDictionary } from "../files/word-lists.ts";
import { reviewedMove } from "../games/jumble/summary.ts";
import type { Modes } from "../output/modes.ts";
import { ANSWER_IS_NO, report, warn } from "../output/streams.ts";

interface Options extends Modes, DictionaryOptions {
  readonly letters: string;
  readonly word?: string;
  readonly rules?: Rules;
}

export async function unscramble(options: Options): Promise<void> {
  const { letters, word, rules } = options;
  const found =
    word === undefined
      ? findWords(letters, (await readDictionary(options)) ?? realWords(), rules)
      : [{ word: lowerLetters(word).join(""), ...solveJumble(letters, word, rules) }];
  const solutions = found.map(({ word, steps, proved }) => ({
    word,
    ...(proved ? { par: steps.length } : { par: null, bestFound: steps.length }),
    steps,
  }));
  const lines = found.flatMap(({ word, steps, proved }) => {
    let present = lowerLetters(letters);
    const count = counted(steps.length, "operation");
    return [
      `${word}: ${count} (${proved ? "the fewest possible" : "best found; there may be fewer"})`,
      ...steps.map((step) => {
        present = applyStep(present, step);
        return `  ${reviewedMove({ step, letters: present })}`;
      }),
    ];
  });
  report(options, { solutions }, lines);
  if (found.length > 0) return;
  warn(`No word in the dictionary has exactly the letters of "${letters}".`);
  process.exitCode = ANSWER_IS_NO;
}
