import { DAILY_KINDS } from "@wordtangle/core";
import * as flag from "./flags.ts";
import { listFlags, spellFlags } from "./list-flags.ts";
import { explained, type Parser } from "./parser.ts";
import * as positional from "./positionals.ts";

/** The commands that play a game. */
export function addPlaying(parser: Parser): void {
  parser
    .command(
      "$0 [games..]",
      // Described in the usage text instead, or completion would offer "$0" as a command.
      false,
      (command) =>
        command
          .positional("games", positional.games)
          .options({ lantern: flag.lantern })
          .example(explained("$0", "Choose from the menu"))
          .example(
            explained("$0 space.txt 3 kitchen.txt -1", "Three undos a letter, then unlimited"),
          ),
      async (argv) => {
        const words = [...(argv.games ?? []), ...argv._.map(String)];
        return (await import("../commands/start.ts")).start(words, argv);
      },
    )
    .command(
      "daily [game]",
      "Play today's puzzle, or another day's",
      (command) =>
        command
          .positional("game", {
            choices: DAILY_KINDS,
            describe: "Which game; the default is tangle",
          })
          .options({
            date: flag.text("The day, as YYYY-MM-DD"),
            again: flag.toggle("Play for practice, leaving the day's result alone"),
            lantern: flag.lantern,
          })
          .example(explained("$0 daily jumble --date 2026-12-01", "The first daily Jumble")),
      async (argv) => (await import("../commands/daily.ts")).daily(argv),
    )
    .command(
      "tangle",
      "Play a fresh WordTangle",
      (command) =>
        command
          .options({
            theme: flag.text("One of those that `themes` lists"),
            difficulty: flag.difficulty,
            undos: flag.undos,
            lantern: flag.lantern,
            seed: flag.seed,
          })
          .example(explained("$0 tangle --theme spring --difficulty easy", "Seven easy words")),
      async (argv) => (await import("../commands/tangle.ts")).tangle(argv),
    )
    .command(
      "themes",
      "List the themes",
      (command) => command.example(explained("$0 themes --json", "The list, for a script")),
      async (argv) => (await import("../commands/tangle.ts")).themes(argv),
    )
    .command(
      "jumble",
      "Play Jumble",
      (command) =>
        command
          .options({
            "max-letters": flag.text("The longest word to draw"),
            transformations: flag.text("How many operations scramble it"),
            difficulty: { ...flag.difficulty, conflicts: ["max-letters", "transformations"] },
            rules: flag.rules,
            ...flag.word,
            seed: flag.seed,
            ...flag.dictionary,
          })
          .group(Object.keys(flag.dictionary), "With your own words:")
          .example(explained("$0 jumble --difficulty easy", "A short, familiar word"))
          .example(explained("$0 jumble --word house --scrambled ohues", "A puzzle of your own")),
      async (argv) => (await import("../commands/jumble.ts")).jumble(argv),
    )
    .command(
      "spell <list>",
      "Take a spelling test of a word list",
      (command) =>
        command
          .positional("list", positional.input("A word list, or a game file"))
          .options({ ...spellFlags, ...listFlags })
          .group(Object.keys(spellFlags), "The test:")
          .group(Object.keys(listFlags), "Reading the list:")
          .example(explained("$0 spell words.csv", "Write each word from its clue"))
          .example(explained("$0 spell words.csv --accents lenient", "Let accents pass")),
      async (argv) => (await import("../commands/spell.ts")).spell(argv),
    )
    .command(
      "resume [game]",
      "Continue a game, or list those that are begun",
      (command) =>
        command
          .positional("game", { type: "string", describe: "Its number in --list; else the latest" })
          .options({
            list: flag.toggle("List every unfinished game that has a move"),
            dismiss: flag.toggle("Put the game away, with no loss"),
          })
          .example(explained("$0 resume --plain", "Continue the latest in line mode"))
          .example(explained("$0 resume 2 --dismiss", "Put away the second in the list")),
      async (argv) => (await import("../commands/resume.ts")).resume(argv),
    )
    .command(
      "open <link>",
      "Open the link or code of a puzzle, set or list",
      (command) =>
        command
          .positional("link", positional.required("A link or a bare code"))
          .options({
            name: flag.text("Who is playing a set; each name has its own progress"),
            again: flag.toggle("Begin a set afresh, as a second attempt"),
            lantern: flag.lantern,
          })
          .example(explained("$0 open CODE --name Ana", "Play a set, and get a code to hand in"))
          .example(explained('$0 open "$(wordtangle share space.txt)"', "Try your own code")),
      async (argv) => (await import("../commands/open.ts")).open(argv),
    );
}
