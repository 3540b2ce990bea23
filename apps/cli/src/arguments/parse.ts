import { InputError } from "@wordtangle/core";
import yargs from "yargs";
import manifest from "../../package.json" with { type: "json" };
import { PROGRAM } from "../output/program.ts";
import { COMMAND_NAMES } from "./command-names.ts";
import { defineCommands, type Parser } from "./definitions.ts";
import * as flag from "./flags.ts";

const USAGE = `Two word puzzles: trace clued words through a grid, or unscramble a word.

Usage:
$0                            Open the menu
$0 FILE UNDOS [FILE UNDOS …]  Play game files in order; -1 is unlimited undos
$0 COMMAND`;

/** Parses the arguments and runs the command. Each command's code loads only when it runs. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const parser: Parser = yargs()
    .scriptName("wordtangle")
    .detectLocale(false)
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
      throw new InputError(`${inPlainWords(message)}\nSee ${help}.`);
    });
  defineCommands(parser);
  await parser
    .command(
      "completion",
      "Print a shell completion script",
      (command) => command.example("$0 completion >> ~/.bashrc", "For bash; zsh works too"),
      () => void parser.showCompletionScript(),
    )
    .parseAsync([...args]);
}

function inPlainWords(complaint: string): string {
  return complaint
    .replace(/^Not enough non-option arguments.*/, "The file, link or letters to use are missing.")
    .replace(/^Missing required argument: output/, "Name the output file with -o.")
    .replace(/^Not enough arguments following: (.*)/, "The flag $1 needs a value.")
    .replace("Invalid values:\n", "")
    .replace(
      / *Argument: (.*), Given: (.*), Choices: (.*)/g,
      "The $1 cannot be $2. Choose from $3.",
    );
}

/** A flag that is given twice means its last value, as in most commands. */
function lastValueWins(argv: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(argv)) {
    if (Array.isArray(value) && !["_", "--", "files", "games"].includes(name))
      argv[name] = value.at(-1);
  }
}
