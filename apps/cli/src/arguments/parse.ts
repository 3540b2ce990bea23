import { InputError } from "@wordtangle/core";
import yargs from "yargs";
import manifest from "../../package.json" with { type: "json" };
import { PROGRAM } from "../output/program.ts";
import { COMMAND_NAMES } from "./command-names.ts";
import * as flag from "./flags.ts";
import { addHosting } from "./hosting.ts";
import { addKeeping } from "./keeping.ts";
import { addMaking } from "./making.ts";
import { explained, type Parser } from "./parser.ts";
import { addPlaying } from "./playing.ts";
import { addPractising } from "./practising.ts";
import { addSharing } from "./sharing.ts";

const USAGE = `Three word puzzles: pull the thread that links six words, trace clued words
through a grid, or unscramble a word. Or practise spelling your own words.

Usage:
$0                            Open the menu
$0 FILE UNDOS [FILE UNDOS …]  Play game files in order; -1 is unlimited undos
$0 COMMAND`;

const singularAndPlural = (text: string): { one: string; other: string } => ({
  one: text,
  other: text,
});

/** The parser's complaints, reworded. Each `%c` passes over a value that is not needed. */
const PLAIN_WORDS: Record<string, unknown> = {
  "Not enough non-option arguments: got %s, need at least %s": singularAndPlural(
    "The file, link or letters to use are missing.%c%c",
  ),
  "Missing required argument: %s": singularAndPlural("Name the %s file with -o."),
  "Not enough arguments following: %s": "The flag %s needs a value.",
  "Invalid values:": "That is not one of the choices.",
  "Argument: %s, Given: %s, Choices: %s": "The %s cannot be %s. Choose from %s.",
};

/** Parses the arguments and runs the command. Each command's code loads only when it runs. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const parser: Parser = yargs()
    .scriptName("wordtangle")
    .detectLocale(false)
    .updateStrings(PLAIN_WORDS as Record<string, string>)
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
    })
    .middleware(lastValueWins, true)
    .options({
      json: flag.toggle("Print one JSON object a line"),
      plain: flag.toggle("Play by lines of text, for screen readers"),
    })
    .usage(USAGE)
    .version(manifest.version)
    .alias("help", "h")
    .strict()
    .wrap(Math.min(100, process.stdout.columns || 100))
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      const command = args.find((arg) => COMMAND_NAMES.includes(arg));
      const help = [PROGRAM, command, "--help"].filter(Boolean).join(" ");
      throw new InputError(`${message}\nSee ${help}.`);
    });
  for (const add of [addPlaying, addPractising, addMaking, addSharing, addKeeping, addHosting])
    add(parser);
  await parser
    .command(
      "completion",
      "Print a shell completion script",
      (command) =>
        command.example(explained("$0 completion >> ~/.bashrc", "For bash; zsh works too")),
      () => void parser.showCompletionScript(),
    )
    .parseAsync([...args]);
}

/** A flag that is given twice means its last value, as in most commands. */
function lastValueWins(argv: Record<string, unknown>): void {
  const lists = ["_", "--", "files", "games"];
  if ((argv._ as string[])[0] === "results") lists.push("set");
  for (const [name, value] of Object.entries(argv)) {
    if (Array.isArray(value) && !lists.includes(name)) argv[name] = value.at(-1);
  }
}
