#!/usr/bin/env node
import { InputError } from "@wordtangle/core";
import { COMMAND_NAMES } from "./command-names.ts";
import { warn } from "./output.ts";

const BAD_INPUT = 2;
const INTERNAL_ERROR = 70;

async function main(args: readonly string[]): Promise<void> {
  const words = args.filter((arg) => arg !== "--json" && arg !== "--plain");
  const isFlag = (word: string): boolean => /^-\D/.test(word);
  if (words.length === 0 || words.some(isFlag) || COMMAND_NAMES.includes(words[0]!)) {
    const { runCommand } = await import("./arguments.ts");
    return runCommand(args);
  }
  // FILE UNDOS pairs need no parser, which alone would take longer to load than the game.
  const { playFiles } = await import("./commands/play-files.ts");
  return playFiles(words, { json: args.includes("--json"), plain: args.includes("--plain") });
}

function fail(error: unknown): void {
  const expected = error instanceof InputError;
  const message = error instanceof Error ? error.message : String(error);
  // Said on the way out, after the game screen has given the terminal back.
  process.once("exit", () => warn(expected ? message : `WordTangle hit a fault: ${message}`));
  process.exit(expected ? BAD_INPUT : INTERNAL_ERROR);
}

process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
