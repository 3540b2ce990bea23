import { existsSync } from "node:fs";
import { basename } from "node:path";
import { describeGame, GameRunner, InputError, UNLIMITED } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { readGames } from "../files/game-files.ts";
import { undoBudget } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { headingOf, Session } from "../play/session.ts";

/** Plays FILE UNDOS pairs in order. A last file without a budget has unlimited undos. */
export async function playFiles(words: readonly string[], modes: Modes): Promise<void> {
  if (/^[a-z]+$/.test(words[0]!) && !existsSync(words[0]!)) {
    throw new InputError(`There is no such file or command: ${words[0]}. See ${PROGRAM} --help.`);
  }
  const files = words.filter((_, at) => at % 2 === 0);
  const budgets = files.map((file, at) => {
    const text = words[2 * at + 1];
    const place = `The undo budget after ${file} (argument ${2 * at + 2})`;
    return text === undefined ? UNLIMITED : undoBudget(place, text);
  });
  const puzzles = readGames(files).map((puzzle, at) => ({
    ...puzzle,
    title: puzzle.title ?? printable(basename(files[at]!)),
    undos: budgets[at]!,
  }));

  const session = new Session(modes);
  await GameRunner.runGames(puzzles.map(describeGame), {
    play(playthrough, index, count) {
      const game = session.progress.begin(puzzles[index]!, { playthrough });
      const place = count > 1 ? ` · game ${index + 1} of ${count}` : "";
      return session.play(game, headingOf(game.record) + place, index + 1 < count);
    },
  });
  session.close();
}
