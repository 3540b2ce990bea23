import { DAILY_KINDS } from "@wordtangle/core";
import * as flag from "./flags.ts";
import { listFlags, spellFlags } from "./list-flags.ts";
import { explained, type Parser, refuseAny } from "./parser.ts";
import * as positional from "./positionals.ts";

const setFlags = {
  title: flag.text("The set's title"),
  as: flag.choice(
    ["jumble", "plain-jumble", "spell"],
    "Make a Jumble of each word, or a spelling test",
  ),
  hints: flag.toggle("--no-hints refuses hints in the set"),
  skipping: flag.toggle("--no-skipping refuses to skip a word in the set"),
  "word-bank": flag.toggle("List the answers beside each game of the set"),
  "lower-case": flag.toggle("Show the set's letters in lower case, in a browser"),
  young: flag.toggle("For young readers: lower case, large type, spoken words, a sticker"),
  locale: flag.text("Fix the language of the set's buttons and messages, such as es"),
  form: flag.text("A form to hand in by: its link, filled in with CODE and NAME"),
  names: flag.text("A register, whose first names pupils tap; they travel in the link"),
};

const testFlags = {
  prompt: flag.choice(["clue", "voice", "both"], "How each word is asked for (clue)"),
  ...spellFlags,
  "both-ways": {
    ...flag.toggle("Ask for the words, and then for the clues"),
    conflicts: "reverse",
  },
};

const embedFlags = {
  iframe: flag.toggle("Embed with a plain iframe, for sites that remove scripts"),
  daily: {
    ...flag.choice(DAILY_KINDS, "Embed this game's daily, and no file"),
    conflicts: ["word", "set", "html", "qr", "scorm", "undos"],
  },
  lang: flag.text("The language of an embed's buttons, such as es"),
  theme: flag.choice(["light", "dark", "auto"], "An embed's colours (light)"),
  accent: flag.text("The CSS colour of an embed's tiles and buttons"),
  background: flag.text("The CSS colour behind an embed"),
  byline: flag.text("A line under an embed's title"),
};

const resultFlags = {
  set: flag.text("The link or code of a set that was played; several make a markbook"),
  register: flag.text("The class, a name a line, for a markbook with blanks for missing work"),
  practice: {
    ...flag.toggle("Tabulate results of Practice, which need no set"),
    conflicts: ["set", "register", "missed"],
  },
  csv: flag.text("Write the table for a spreadsheet"),
  missed: flag.toggle("Make a new set of the words that were missed or hinted"),
  "base-url": flag.text("Where the web app is hosted, for a link to that set"),
  force: flag.force,
};

/** The commands that hand puzzles out, and take results in. */
export function addSharing(parser: Parser): void {
  parser
    .command(
      "share [files..]",
      "Make a share code, a link or a playable page",
      (command) =>
        command
          .positional("files", positional.optionalFiles)
          .options({
            undos: flag.undos,
            lantern: flag.toggle("Ask for WordTangle by lantern, in a link, page, set or embed"),
            "base-url": flag.text("Where the web app is hosted, to make a link"),
            html: flag.text("Write a self-contained page; several are numbered"),
            qr: flag.text("Write the link's QR code as SVG; several are numbered"),
            set: flag.toggle("One code for all the games, which pupils play in order and hand in"),
            scorm: flag.text("Write the set as a SCORM 1.2 package, for Moodle or Canvas"),
            ...setFlags,
            ...testFlags,
            ...listFlags,
            embed: flag.toggle("Print HTML to paste into a web page; needs --base-url"),
            ...embedFlags,
            date: flag.text("The embedded daily's day, as YYYY-MM-DD; else always today's"),
            ...flag.word,
            rules: flag.rules,
            force: flag.force,
          })
          .group(["base-url", "html", "qr", "undos", "lantern", "force"], "A link or a page:")
          .group(["set", ...Object.keys(setFlags), "scorm"], "A set for a class:")
          .group(Object.keys(testFlags), "With --as spell:")
          .group(Object.keys(listFlags), "Reading a word list, with --as spell:")
          .group(["embed", ...Object.keys(embedFlags), "date"], "HTML for another site:")
          .group([...Object.keys(flag.word), "rules"], "A Jumble, in place of a file:")
          .example(explained("$0 share week1.txt --undos 3 --html week1.html", "A page to send"))
          .example(
            explained("$0 share week-*.txt --base-url https://example.org/", "A link for each"),
          )
          .example(
            explained("$0 share week-*.txt --set --title Rivers --scorm rivers.zip", "One set"),
          )
          .example(explained("$0 share words.csv --set --as spell --prompt both", "A dictation"))
          .example(
            explained(
              "$0 share --embed --daily thread --base-url https://example.org/",
              "Today's Thread, to paste into an article",
            ),
          )
          .example(
            explained("$0 share --word planet --base-url https://example.org/", "A Jumble link"),
          ),
      async (argv) => {
        if (argv.as !== "spell") {
          const why = "is for a spelling test. Add --set --as spell.";
          refuseAny(argv, { ...testFlags, ...listFlags }, why);
        }
        if (!argv.embed) refuseAny(argv, embedFlags, "is for embedding. Add --embed.");
        if (!argv.set && argv.scorm === undefined && !argv.daily) {
          refuseAny(argv, setFlags, "is for a set. Add --set.");
        }
        return (await import("../commands/share.ts")).share(argv);
      },
    )
    .command(
      "results [files..]",
      "Tabulate the result codes that pupils hand in",
      (command) =>
        command
          .positional("files", {
            ...positional.optionalFiles,
            describe: "Any text, or a form's spreadsheet; else standard input",
          })
          .options(resultFlags)
          .example(
            explained("$0 results replies.txt --set CODE --csv marks.csv", "A row for each pupil"),
          )
          .example(
            explained("$0 results form.xlsx --set ONE --set TWO --register 4b.txt", "A markbook"),
          ),
      async (argv) =>
        argv.practice
          ? (await import("../commands/practice-results.ts")).practiceResults(argv)
          : (await import("../commands/results.ts")).results(argv),
    );
}
