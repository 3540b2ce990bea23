import { fileMatching } from "../files/wildcards.ts";
import * as flag from "./flags.ts";
import { listFlags, spellFlags } from "./list-flags.ts";
import { explained, type Parser } from "./parser.ts";

const sessionFlags = {
  new: flag.text("The most new words in a session (6)"),
  ...spellFlags,
  more: flag.toggle("Keep going: begin another session if today's is done"),
  review: {
    ...flag.toggle("If today's session is done, review words before they are due"),
    conflicts: "more",
  },
  name: flag.text("Who is practising; each name has its own progress"),
  topic: { ...flag.text("A ready-made list, such as animals"), conflicts: "list" },
};

const otherFlags = {
  status: flag.toggle("Show what is known and due; with no list, for every list"),
  "bring-back": flag.text("Ask a word again that was set aside"),
  "hand-in": {
    type: "string",
    describe: "Print a code of what is known, under this name or --name",
  } as const,
  erase: flag.toggle("Forget the list and its history, for good"),
  share: flag.toggle("Print a code from which others practise the list"),
  "base-url": { ...flag.text("Where the web app is hosted, for a link"), implies: "share" },
};

/** The command that practises a list. */
export function addPractising(parser: Parser): void {
  parser.command(
    ["practise [list]", "practice"],
    "Learn a word list, day by day",
    (command) =>
      command
        .positional("list", {
          type: "string",
          describe: "A word list; else one that is in practice",
          coerce: fileMatching,
        })
        .options({ ...sessionFlags, ...otherFlags, ...listFlags })
        .conflicts({
          erase: ["status", "share", "bring-back", "hand-in"],
          share: ["status", "bring-back", "hand-in"],
          "hand-in": ["status", "bring-back"],
        })
        .group(Object.keys(sessionFlags), "The session:")
        .group(Object.keys(otherFlags), "In place of a session:")
        .group(Object.keys(listFlags), "Reading the list:")
        .example(explained("$0 practise words.csv", "Today's session"))
        .example(explained("$0 practise words.csv --status", "What is known, and what is due")),
    async (argv) => (await import("../commands/practise.ts")).practise(argv),
  );
}
