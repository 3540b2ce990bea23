#!/usr/bin/env node
import { InputError } from "@wordtangle/core";
import { COMMAND_NAMES } from "./arguments/command-names.ts";
import { stopReading } from "./input/line-reader.ts";
import { withFlagAdvice } from "./output/flag-advice.ts";
import { endWithNpm } from "./output/program.ts";
import { warn } from "./output/streams.ts";

const BAD_INPUT = 2;
const INTERNAL_ERROR = 70;

const isFlag = (word: string): boolean => /^-\D/.test(word);

/** Nothing after `--` is a flag or a command, so what looks like one there is a file. */
function withoutDivider(args: readonly string[]): readonly string[] {
  const at = args.indexOf("--");
  if (at < 0) return args;
  const misleads = (word: string): boolean =>
    isFlag(word) || (at === 0 && COMMAND_NAMES.includes(word));
  const rest = args.slice(at + 1).map((word) => (misleads(word) ? `./${word}` : word));
  return [...args.slice(0, at), ...rest];
}

async function main(args: readonly string[]): Promise<void> {
  const words = args.filter((arg) => arg !== "--json" && arg !== "--plain");
  // The parser would drop it in silence, and `check -` would pass having checked nothing.
  const hasDash = words.some((word, at) => word === "-" && !isFlag(words[at - 1] ?? ""));
  if (hasDash && !words.includes("make")) {
    throw new InputError('Only make takes "-" in place of a file. Give a file name.');
  }
  if (words.some(isFlag) || COMMAND_NAMES.includes(words[0]!)) {
    const { runCommand } = await import("./arguments/parse.ts");
    return runCommand(args);
  }
  // The menu and FILE UNDOS pairs need no parser, which alone takes longer to load than a game.
  const { start } = await import("./commands/start.ts");
  return start(words, { json: args.includes("--json"), plain: args.includes("--plain") });
}

function fail(error: unknown): void {
  const expected = error instanceof InputError;
  const message = error instanceof Error ? error.message : String(error);
  // Said on the way out, after the game screen has given the terminal back.
  process.once("exit", () =>
    warn(expected ? withFlagAdvice(error) : `WordTangle hit a fault: ${message}`),
  );
  process.exit(expected ? BAD_INPUT : INTERNAL_ERROR);
}

process.on("uncaughtException", fail);
endWithNpm();
main(withoutDivider(process.argv.slice(2))).then(stopReading, fail);
