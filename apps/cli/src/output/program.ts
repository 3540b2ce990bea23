/** The exit status after each signal, as shells report it. */
export const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** In PowerShell, plain `npm` is a script that swallows the flags after `--`. */
const NPM = process.platform === "win32" ? "npm.cmd" : "npm";

/** What the player types to run the program. A checkout has no `wordtangle` command. */
export const PROGRAM: string =
  process.env.npm_package_name === "wordtangle-workspace" ? `${NPM} start --` : "wordtangle";

/**
 * npm passes a signal to the shell that it started, which dies without passing it on. The program
 * would be left behind, holding the terminal or a port, so it ends when that shell does.
 */
export function endWithNpm(): void {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.exit(SIGNALS.SIGTERM), 100).unref();
}
