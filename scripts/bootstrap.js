// Behind `npm start`, `npm test`, `npm run bench` and `prepare`. It needs only Node and npm: the
// pinned pnpm comes through npx. `node scripts/bootstrap.js pnpm ARGS` runs that pnpm.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inRange } from "./node-range.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const cli = join(root, "apps/cli/dist/cli.js");
const stampFile = join(root, "node_modules/.wordtangle-built");
const { engines, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const SOURCES = ["packages", "apps", "scripts", "pnpm-lock.yaml", "tsconfig.base.json"];
const NOT_SOURCE = /^(\..*|node_modules|dist|generated|coverage|test|bench|.*\.test\.ts)$/;

function pnpm(args, stdout = "inherit") {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", WORDTANGLE_BOOTSTRAPPING: "1" };
  // These describe the npm command that called us, and would mislead the install below.
  for (const name of Object.keys(env)) {
    if (/^npm_config_(global|location|prefix|omit|dry_run|force)$/i.test(name)) delete env[name];
  }
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    // Piped input is for the game.
    stdio: ["ignore", stdout, "inherit"],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** The build tools refuse other versions, but only after a long download and in their own words. */
function requireNode() {
  if (inRange(process.versions.node, engines.node)) return;
  const range = engines.node.replace(/\^(\d+)(\.\d+)\.0/g, "$1 (from $1$2)");
  const choices = range.replace(/>=(\d+)\.0\.0/, "or $1 and later").replace(/ \|\|/g, ",");
  console.error(
    `Building WordTangle needs Node ${choices}. This is Node ${process.versions.node}.`,
  );
  console.error("Get the current LTS release from https://nodejs.org, then try again.");
  process.exit(1);
}

function install() {
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"], 2);
}

function turbo(args, stdout) {
  pnpm(["exec", "turbo", "run", ...args, "--no-update-notifier"], stdout);
}

/** The size and time of every source file. Asking pnpm and turbo instead would take seconds. */
function stampOf(path) {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}\n`;
  const names = readdirSync(join(root, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.map((name) => stampOf(join(path, name))).join("");
}

function build() {
  const stamp = SOURCES.map(stampOf).join("") + (process.env.WORDTANGLE_URL ?? "");
  if (existsSync(cli) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  requireNode();
  console.error("Installing and building WordTangle. This happens only after a change.");
  install();
  turbo(["build", "--output-logs=errors-only"], 2);
  writeFileSync(stampFile, stamp);
}

const [task, ...args] = process.argv.slice(2);
if (task === "start") {
  build();
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  // In this process, so that signals and the terminal reach the game directly.
  process.argv = [process.argv[0], cli, ...args];
  createRequire(import.meta.url)(cli);
} else if (task === "prepare") {
  // The install above runs `prepare` too.
  if (!process.env.WORDTANGLE_BOOTSTRAPPING) build();
} else if (task === "pnpm") {
  pnpm(args);
} else {
  build();
  // One at a time: browser tests and timings both suffer from a busy machine.
  turbo([task, "--only", "--concurrency=1", "--continue", "--log-prefix=none", ...args]);
}
