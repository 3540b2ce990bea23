import { KINDS } from "@wordtangle/core";
import type { Argv } from "yargs";
import { fileMatching, filesMatching } from "../files/wildcards.ts";
import type { Modes } from "../output/modes.ts";
import { resultFlags, setFlags } from "./classroom.ts";
import * as flag from "./flags.ts";
import { addressFlag, embedFlags } from "./hosting.ts";

export type Parser = Argv<Modes>;

const required = (describe: string) => ({ type: "string", demandOption: true, describe }) as const;
const input = (describe: string) => ({ ...required(describe), coerce: fileMatching }) as const;
const optionalFiles = {
  type: "string",
  array: true,
  describe: "Game files",
  coerce: (names: string[]) => names.flatMap(filesMatching),
} as const;
const files = { ...optionalFiles, demandOption: true } as const;
const output = (describe: string) =>
  ({ ...flag.text(describe), alias: "o", demandOption: true }) as const;

/** Each command's arguments, help and examples, in the order that `--help` lists them. */
export function defineCommands(parser: Parser): void {
  addPlaying(parser);
  addSolving(parser);
  addMaking(parser);
  addKeeping(parser);
}

function addPlaying(parser: Parser): void {
  parser
    .command(
      "$0 [games..]",
      // Described in the usage text instead, or completion would offer "$0" as a command.
      false,
      (command) =>
        command
          .positional("games", {
            type: "string",
            array: true,
            describe: "FILE UNDOS [FILE UNDOS …]",
          })
          .example("$0", "Choose from the menu")
          .example("$0 space.txt 3 kitchen.txt -1", "Three undos a letter, then unlimited"),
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
          .positional("game", { choices: KINDS, describe: "Which game" })
          .options({
            date: flag.text("The day, as YYYY-MM-DD"),
            again: flag.toggle("Play for practice, leaving the day's result alone"),
          })
          .example("$0 daily jumble --date 2026-12-01", "The first daily Jumble"),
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
            seed: flag.seed,
          })
          .example("$0 tangle --theme spring --difficulty easy", "Seven easy words"),
      async (argv) => (await import("../commands/tangle.ts")).tangle(argv),
    )
    .command(
      "themes",
      "List the themes",
      (command) => command.example("$0 themes --json", "The list, for a script"),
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
          .example("$0 jumble --difficulty easy", "A short, familiar word")
          .example("$0 jumble --word house --scrambled ohues", "A set puzzle"),
      async (argv) => (await import("../commands/jumble.ts")).jumble(argv),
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
          .example("$0 resume --plain", "Continue the latest in line mode")
          .example("$0 resume 2 --dismiss", "Put away the second in the list"),
      async (argv) => (await import("../commands/resume.ts")).resume(argv),
    )
    .command(
      "open <link>",
      "Play the link or code of a puzzle or a set",
      (command) =>
        command
          .positional("link", required("A link or a bare code"))
          .options({
            name: flag.text("Who is playing a set; each name has its own progress"),
            again: flag.toggle("Begin a set afresh, as a second go"),
          })
          .example("$0 open CODE --name Ana", "Play a set, and get a code to hand in")
          .example('$0 open "$(wordtangle share space.txt)"', "Try your own code"),
      async (argv) => (await import("../commands/open.ts")).open(argv),
    );
}

function addSolving(parser: Parser): void {
  parser
    .command(
      "check <files..>",
      "Validate game files",
      (command) =>
        command.positional("files", files).example("$0 check *.txt", "List every problem"),
      async (argv) => (await import("../commands/check.ts")).check(argv),
    )
    .command(
      "solve <file>",
      "Draw each answer's path",
      (command) =>
        command
          .positional("file", input("A game file"))
          .example("$0 solve space.txt", "Show the key"),
      async (argv) => (await import("../commands/solve.ts")).solve(argv),
    )
    .command(
      "unscramble <letters> [word]",
      "Find the fewest operations to a word",
      (command) =>
        command
          .positional("letters", required("The scrambled letters"))
          .positional("word", { type: "string", describe: "The goal; by default, every real word" })
          .options({ rules: flag.rules, ...flag.dictionary })
          .example("$0 unscramble rotew", "Finds tower and wrote"),
      async (argv) => (await import("../commands/unscramble.ts")).unscramble(argv),
    );
}

function addMaking(parser: Parser): void {
  parser
    .command(
      "make <list>",
      "Make game files from a word list",
      (command) =>
        command
          .positional("list", input("A word list, or - for standard input"))
          // Without this, a lone - is taken for a flag.
          .nargs("list", 1)
          .options({
            output: output("The game file; several are numbered"),
            "per-game": flag.text("The most words in one game (12)"),
            size: flag.text("The grid's width and height, such as 8x6"),
            difficulty: flag.difficulty,
            effort: flag.choice(["normal", "high"], "How long to search for a tight grid"),
            "clue-column": flag.text("The list's clues, by header name or number, or none"),
            ...flag.list,
            "drop-articles": flag.toggle("Leave articles out: el perro becomes PERRO"),
            language: flag.text("The answers' language, such as tr or nl"),
            sheet: flag.text("The one sheet of a workbook to read"),
            groups: flag.toggle("Make a game of each heading, sheet, week or unit"),
            "group-column": flag.text("Make a game of each value in this column"),
            "part-of-speech-column": flag.text("The column that says noun or verb, or none"),
            "entry-separator": flag.text("What parts several entries on one line, or none"),
            "title-line": flag.toggle("The first line is a title; --no-title-line: an entry"),
            "alternate-lines": flag.toggle("Every second line is a clue; or --no-alternate-lines"),
            headings: flag.toggle("--no-headings reads the headings of groups as entries"),
            thread: {
              ...flag.text("Make one Thread, with this as the hidden word that links the list"),
              conflicts: ["per-game", "size", "difficulty", "groups", "group-column"],
            },
            title: flag.text("The game's title"),
            seed: flag.seed,
            force: flag.force,
          })
          .example("$0 make words.csv -o week1.txt", "Detect the columns")
          .example("$0 make term.xlsx -o week.txt --groups", "A game for each week")
          .example("$0 make pets.csv -o pets.txt --thread animal", "A Thread of 3 to 12 words")
          .example("$0 make words.csv -o week1.txt --answer-column 2 --clue-column 1", "Name them"),
      async (argv) => (await import("../commands/make.ts")).make(argv),
    )
    .command(
      "print <files..>",
      "Make PDF worksheets and an answer key",
      (command) =>
        command
          .positional("files", files)
          .options({
            output: output("The PDF file, or NAME.svg for the grid alone"),
            paper: flag.choice(["a4", "letter"], "The paper size (a4)"),
            key: { ...flag.toggle("Add the answer key; --no-key leaves it out"), default: true },
            versions: flag.text("So many numbered versions, each on its own grid"),
            "word-bank": flag.toggle("List the answers on each sheet"),
            "lower-case": flag.toggle("Set the grid and the answers in lower case"),
            as: flag.choice(["puzzle", "scramble"], "Scramble prints mixed letters, not a grid"),
            locale: flag.text("The language of the headings, such as es"),
            "base-url": flag.text("Where the web app is hosted, for a QR code on each sheet"),
            font: flag.text("A font file for letters beyond Latin, Greek and Cyrillic"),
            force: flag.force,
          })
          .example("$0 print week1.txt -o week1.pdf --paper letter", "A sheet and its key")
          .example("$0 print week1.txt -o class.pdf --versions 30", "One for each pupil"),
      async (argv) => (await import("../commands/print.ts")).print(argv),
    )
    .command(
      "share [files..]",
      "Make a share code, a link or a playable page",
      (command) =>
        command
          .positional("files", optionalFiles)
          .options({
            undos: flag.undos,
            "base-url": flag.text("Where the web app is hosted, to make a link"),
            html: flag.text("Write a self-contained page; several are numbered"),
            qr: flag.text("Write the link's QR code as SVG; several are numbered"),
            ...setFlags,
            ...embedFlags,
            ...flag.word,
            rules: flag.rules,
            force: flag.force,
          })
          .example("$0 share week1.txt --undos 3 --html week1.html", "A page to send")
          .example("$0 share week-*.txt --base-url https://example.org/", "A link for each")
          .example("$0 share week-*.txt --set --title Rivers --scorm rivers.zip", "One set")
          .example("$0 share --embed --daily thread --base-url https://example.org/", "HTML")
          .example("$0 share --word planet --base-url https://example.org/", "A Jumble link"),
      async (argv) => (await import("../commands/share.ts")).share(argv),
    )
    .command(
      "results [files..]",
      "Tabulate the result codes that pupils hand in",
      (command) =>
        command
          .positional("files", { ...optionalFiles, describe: "Any text; else standard input" })
          .options(resultFlags)
          .example("$0 results replies.txt --set CODE --csv marks.csv", "A row for each pupil"),
      async (argv) => (await import("../commands/results.ts")).results(argv),
    );
}

function addKeeping(parser: Parser): void {
  parser
    .command(
      "stats",
      "Show wins, streaks and results against par",
      (command) => command.example("$0 stats --json", "The figures, for a script"),
      async (argv) => (await import("../commands/stats.ts")).stats(argv),
    )
    .command(
      "export <file>",
      "Write all progress to a file",
      (command) =>
        command
          .positional("file", required("The file to write"))
          .options({ force: flag.force })
          .example("$0 export progress.jsonl", "To import on another device"),
      async (argv) => (await import("../commands/progress.ts")).exportTo(argv),
    )
    .command(
      "import <file>",
      "Merge exported progress into this device's",
      (command) =>
        command
          .positional("file", input("An export from the web app or the terminal"))
          .example("$0 import progress.jsonl", "No move is lost"),
      async (argv) => (await import("../commands/progress.ts")).importFrom(argv),
    )
    .command(
      "web [games..]",
      "Play in the browser, served from this machine",
      (command) =>
        command
          .positional("games", {
            type: "string",
            array: true,
            describe: "FILE UNDOS [FILE UNDOS …]",
          })
          .options({
            ...addressFlag,
            port: flag.text("The port; 0 takes any that is free"),
            host: flag.text("Serve a room from this address, or 0.0.0.0 for all (127.0.0.1)"),
            open: { ...flag.toggle("Open a browser; --no-open does not"), default: true },
          })
          .example("$0 web space.txt 3 kitchen.txt -1", "Open those games, in order")
          .example("$0 web --port 8080 --no-open", "Only print the address")
          .example("$0 web --host 0.0.0.0", "Serve the room, and show a QR code"),
      async (argv) => (await import("../commands/web.ts")).web(argv),
    )
    .command(
      "site <folder>",
      "Write the web app as static files",
      (command) =>
        command
          .positional("folder", required("A new folder, or an earlier site to update"))
          .options({
            ...addressFlag,
            force: flag.toggle("Write into a folder that holds other files"),
          })
          .example("$0 site public --base-url https://example.org/games/", "Ready to upload"),
      async (argv) => (await import("../commands/site.ts")).site(argv),
    );
}
