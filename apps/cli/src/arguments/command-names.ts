/** A first argument that is none of these is a game file. */
export const COMMAND_NAMES: readonly string[] = [
  ...["daily", "tangle", "themes", "jumble", "spell", "practise", "practice", "resume", "open"],
  ...["check", "solve", "unscramble", "make", "print", "share", "results"],
  ...["stats", "export", "import", "web", "site", "completion", "help"],
];
