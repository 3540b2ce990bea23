const SIGTERM_STATUS = 143;

/** What the player types to run the program. A checkout has no `wordtangle` command. */
export const PROGRAM: string =
  process.env.npm_package_name === "wordtangle-workspace" ? "npm start --" : "wordtangle";

/**
 * npm passes a signal to the shell that it started, which dies without passing it on. The program
 * would be left behind, holding the terminal or a port, so it ends when that shell does.
 */
export function endWithNpm(): void {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.exit(SIGTERM_STATUS), 100).unref();
}
