import * as flag from "./flags.ts";
import { explained, type Parser } from "./parser.ts";
import * as positional from "./positionals.ts";

/** The commands for a player's progress. */
export function addKeeping(parser: Parser): void {
  parser
    .command(
      "stats",
      "Show your wins and streaks",
      (command) => command.example(explained("$0 stats --json", "The figures, for a script")),
      async (argv) => (await import("../commands/stats.ts")).stats(argv),
    )
    .command(
      "export <file>",
      "Write all progress to a file",
      (command) =>
        command
          .positional("file", positional.required("The file to write"))
          .options({ force: flag.force })
          .example(explained("$0 export progress.jsonl", "To import on another device")),
      async (argv) => (await import("../commands/progress.ts")).exportTo(argv),
    )
    .command(
      "import <file>",
      "Merge exported progress into this device's",
      (command) =>
        command
          .positional("file", positional.input("An export from the web app or the terminal"))
          .example(explained("$0 import progress.jsonl", "No move is lost")),
      async (argv) => (await import("../commands/progress.ts")).importFrom(argv),
    );
}
