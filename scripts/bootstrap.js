// Behind `npm start`, `npm test` and the other scripts for a fresh clone. It needs only Node and npm:
// the pinned pnpm comes through npx. `node scripts/bootstrap.js pnpm ARGS` runs that pnpm.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inRange } from "./node-range.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const cli = join(root, "apps/cli/dist/cli.js");
const { engines, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const SOURCES = ["packages", "apps", "scripts", "pnpm-lock.yaml", "tsconfig.base.json"];
const NOT_SOURCE = /^(\..*|node_modules|dist|generated|coverage|test|bench|.*\.test\.ts)$/;

function pnpm(args, stdout = "inherit", stdin = "ignore") {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", WORDTANGLE_BOOTSTRAPPING: "1" };
  // These describe the npm command that called us, and would mislead the install below.
  for (const name of Object.keys(env)) {
    if (/^npm_config_(global|location|prefix|omit|dry_run|force)$/i.test(name)) delete env[name];
  }
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    // Piped input is for the game.
    stdio: [stdin, stdout, "inherit"],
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

function install(...filters) {
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  pnpm([...filters, "install", ...flags], 2);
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

/** Takes these steps, unless they were taken since the source last changed. */
function once(name, steps) {
  const stamp = SOURCES.map(stampOf).join("") + (process.env.WORDTANGLE_URL ?? "");
  const stampFile = join(root, `node_modules/.wordtangle-${name}`);
  if (existsSync(cli) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  requireNode();
  steps();
  writeFileSync(stampFile, stamp);
}

function buildAll() {
  once("all", () => {
    console.error("Installing and building all of WordTangle. This happens only after a change.");
    install();
    turbo(["build", "--output-logs=errors-only"], 2);
  });
  once("terminal", () => {});
}

/** The command without the web app, which needs few of the tools and a fraction of the time. */
function buildTerminal() {
  once("terminal", () => {
    console.error("Installing and building WordTangle. This happens only after a change.");
    install("--filter=wordtangle...");
    pnpm(["--filter=@wordtangle/io", "--silent", "generate"], 2);
    // The bundler lists every file that it writes, whatever its log level.
    pnpm(["--filter=wordtangle", "--silent", "build-terminal"], "ignore");
    // That build removed the web app from the command.
    rmSync(join(root, "node_modules/.wordtangle-all"), { force: true });
  });
}

/** io's data, and the built core and io that Vite's own configuration imports. */
function buildPackages() {
  requireNode();
  install();
  turbo(["build", "--filter=./packages/*", "--output-logs=errors-only"], 2);
}

const [task, ...args] = process.argv.slice(2);
if (task === "start") {
  buildTerminal();
  process.once("wordtangle:needs-web-app", buildAll);
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  // In this process, so that signals and the terminal reach the game directly.
  process.argv = [process.argv[0], cli, ...args];
  createRequire(import.meta.url)(cli);
} else if (task === "prepare") {
  // The install above runs `prepare` too.
  if (!process.env.WORDTANGLE_BOOTSTRAPPING) buildAll();
} else if (task === "pnpm") {
  pnpm(args);
} else if (task === "dev") {
  buildPackages();
  pnpm(["--filter=@wordtangle/web", "exec", "vite", ...args]);
} else if (task === "watch") {
  buildPackages();
  pnpm(["exec", "vitest", "watch", ...args], "inherit", "inherit");
} else if (task === "reference") {
  buildPackages();
  // Fetched on demand, since it needs an older TypeScript that nothing else should wait for.
  pnpm(["--package=typedoc@0.28.20", "--package=typescript@6.0.3", "dlx", "typedoc", ...args]);
} else {
  buildAll();
  // One at a time: browser tests and timings both suffer from a busy machine.
  turbo([task, "--only", "--concurrency=1", "--continue", "--log-prefix=none", ...args]);
  if (task === "test")
    console.log("Tests named @slow were skipped: `npm run test-slow` runs them.");
}
