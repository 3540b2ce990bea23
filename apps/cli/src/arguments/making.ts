import * as flag from "./flags.ts";
import { listFlags } from "./list-flags.ts";
import { explained, type Parser, refuseAny } from "./parser.ts";
import * as positional from "./positionals.ts";

const spellingSheetFlags = {
  title: flag.text("The sheet's heading"),
  groups: flag.toggle("Make a sheet of each heading, week or unit"),
  ...listFlags,
};

/** The commands that check, solve, make and print puzzles. */
export function addMaking(parser: Parser): void {
  parser
    .command(
      "check <files..>",
      "Validate game files",
      (command) =>
        command
          .positional("files", positional.files)
          .example(explained("$0 check *.txt", "List every problem")),
      async (argv) => (await import("../commands/check.ts")).check(argv),
    )
    .command(
      "solve <file>",
      "Draw each answer's path",
      (command) =>
        command
          .positional("file", positional.input("A game file"))
          .example(explained("$0 solve space.txt", "Show the key")),
      async (argv) => (await import("../commands/solve.ts")).solve(argv),
    )
    .command(
      "unscramble <letters> [word]",
      "Find the fewest operations to a word",
      (command) =>
        command
          .positional("letters", positional.required("The scrambled letters"))
          .positional("word", { type: "string", describe: "The goal; by default, every real word" })
          .options({ rules: flag.rules, ...flag.dictionary })
          .group(Object.keys(flag.dictionary), "With your own words:")
          .example(explained("$0 unscramble rotew", "Finds tower and wrote")),
      async (argv) => (await import("../commands/unscramble.ts")).unscramble(argv),
    )
    .command(
      "make <list>",
      "Make game files from a word list",
      (command) =>
        command
          .positional("list", positional.input("A word list, or - for standard input"))
          // Without this, a lone - is taken for a flag.
          .nargs("list", 1)
          .options({
            output: flag.output("The game file; several are numbered"),
            "per-game": flag.text("The most words in one game (12)"),
            size: flag.text("The grid's width and height, such as 8x6"),
            difficulty: flag.difficulty,
            effort: flag.choice(["normal", "high"], "How long to search for a tight grid"),
            paths: flag.choice(["any", "forward"], "Forward: only the way one reads, or down"),
            pictures: flag.toggle("Give a word with no clue the emoji of that name"),
            groups: flag.toggle("Make a game of each heading, sheet, week or unit"),
            ...listFlags,
            thread: {
              ...flag.text("Make a Thread with this hidden word; with --groups: farm,sea,…"),
              conflicts: ["per-game", "size", "difficulty", "paths"],
            },
            title: flag.text("The game's title"),
            seed: flag.seed,
            force: flag.force,
          })
          .group(["output", "title", "thread", "groups", "per-game", "size"], "The games:")
          .group(["difficulty", "effort", "paths", "pictures", "seed", "force"], "The games:")
          .group(Object.keys(listFlags), "Reading the list:")
          .example(explained("$0 make words.csv -o week1.txt", "Detect the columns"))
          .example(explained("$0 make term.xlsx -o week.txt --groups", "A game for each week"))
          .example(
            explained("$0 make pets.csv -o pets.txt --thread animal", "A Thread of 3 to 12 words"),
          )
          .example(
            explained(
              "$0 make words.csv -o week1.txt --answer-column 2 --clue-column 1",
              "Name the columns",
            ),
          ),
      async (argv) => (await import("../commands/make.ts")).make(argv),
    )
    .command(
      "print <files..>",
      "Make PDF worksheets and an answer key",
      (command) =>
        command
          .positional("files", {
            ...positional.files,
            describe: "Game files; for a spelling sheet, also word lists",
          })
          .options({
            output: flag.output("The PDF file, or NAME.svg for the grid alone"),
            paper: flag.choice(["a4", "letter"], "The paper size (a4)"),
            key: { ...flag.toggle("Add the answer key; --no-key leaves it out"), default: true },
            versions: flag.text("So many numbered versions, each on its own grid"),
            "word-bank": flag.toggle("List the answers on each sheet"),
            "lower-case": flag.toggle("Set the grid and the answers in lower case"),
            young: flag.toggle("For young readers: lower case, large type, forward versions"),
            as: flag.choice(
              ["puzzle", "scramble", "look-cover", "test"],
              "The grid, mixed letters, or a spelling sheet",
            ),
            dictation: flag.toggle("Leave the clues off a test, and read it out from the key"),
            ...spellingSheetFlags,
            locale: flag.text("The language of the headings, such as es"),
            "base-url": flag.text("Where the web app is hosted, for a QR code on each sheet"),
            font: flag.text("A font file for letters beyond Latin, Greek and Cyrillic"),
            force: flag.force,
          })
          .group(Object.keys(spellingSheetFlags), "With --as look-cover or --as test:")
          .example(explained("$0 print words.csv --as test -o friday.pdf", "A numbered test"))
          .example(
            explained("$0 print week1.txt -o week1.pdf --paper letter", "A sheet and its key"),
          )
          .example(
            explained("$0 print week1.txt -o class.pdf --versions 30", "One for each pupil"),
          ),
      async (argv) => {
        if (argv.as !== "look-cover" && argv.as !== "test") {
          refuseAny(argv, spellingSheetFlags, "needs --as look-cover or --as test.");
        }
        return (await import("../commands/print.ts")).print(argv);
      },
    );
}
