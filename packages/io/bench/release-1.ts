// Release 1's command, as a baseline. It is built from the git history on first use.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMIT = "5dabd49d03294ab5f4549fcbb062b6575e61ca09";
const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "wordtangle-bench");

function run(command: string, args: string[], cwd: string, env = process.env): void {
  const { status, error } = spawnSync(command, args, { cwd, env, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  throw new Error(`Release 1 was not built: ${command} ${args[0]} failed.`, { cause: error });
}

function build(built: string): void {
  if (spawnSync("git", ["cat-file", "-e", COMMIT], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `Release 1 is built from commit ${COMMIT.slice(0, 7)}, which git cannot find here. ` +
        "Use a full clone, or run `git fetch --unshallow` in a shallow one.",
    );
  }
  console.error(`Building release 1 into ${built}. This happens only once.`);
  const source = join(CACHE, `building-${process.pid}`);
  mkdirSync(source, { recursive: true });
  try {
    run("git", ["archive", "--output", join(source, "source.tar"), COMMIT], ROOT);
    run("tar", ["-xf", "source.tar"], source);
    // With this set, as it is under `npm run bench`, the script would take itself to be running.
    const { WORDTANGLE_BOOTSTRAPPING: _, ...env } = process.env;
    run(process.execPath, ["scripts/bootstrap.js", "prepare"], source, env);
    // The command is bundled whole, and a build that is cut short never gets this name.
    renameSync(join(source, "apps/cli/dist"), built);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}

/** The path of release 1's `cli.js`. Throws if it has to be built and cannot be. */
export function release1(): string {
  const built = join(CACHE, COMMIT);
  if (!existsSync(built)) build(built);
  return join(built, "cli.js");
}
