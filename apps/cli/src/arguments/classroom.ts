import * as flag from "./flags.ts";

type Text = ReturnType<typeof flag.text>;
type Switch = ReturnType<typeof flag.toggle>;

/** What `share` takes for a set. */
export const setFlags: Record<"set" | "hints" | "skipping" | "word-bank" | "lower-case", Switch> &
  Record<"title" | "locale" | "scorm", Text> & { as: ReturnType<typeof flag.choice<"jumble">> } = {
  set: flag.toggle("One code for all the games, which pupils play in order and hand in"),
  title: flag.text("The set's title"),
  as: flag.choice(["jumble"], "Make the set a Jumble of each of the files' words"),
  hints: flag.toggle("--no-hints refuses hints in the set"),
  skipping: flag.toggle("--no-skipping refuses to skip a word in the set"),
  "word-bank": flag.toggle("List the answers beside each game of the set"),
  "lower-case": flag.toggle("Show the set's letters in lower case, in a browser"),
  locale: flag.text("Fix the language of the set's buttons and messages, such as es"),
  scorm: flag.text("Write the set as a SCORM 1.2 package, for Moodle or Canvas"),
};

export const resultFlags: Record<"set" | "csv" | "base-url", Text> &
  Record<"missed" | "force", Switch> = {
  set: flag.text("The link or code of the set that was played"),
  csv: flag.text("Write the table for a spreadsheet"),
  missed: flag.toggle("Make a new set of the words that were missed"),
  "base-url": flag.text("Where the web app is hosted, for a link to that set"),
  force: flag.force,
};
