// Installs the last commit by its git URL, which builds it from nothing, and uses the command.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { useInstalled } from "./use-installed.js";

const repository = new URL("..", import.meta.url);
const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: repository, encoding: "utf8" });
const cwd = mkdtempSync(join(tmpdir(), "wordtangle-git-"));
// With this set, `prepare` would take the install for a part of its own build, and do nothing.
const { WORDTANGLE_BOOTSTRAPPING: _, ...env } = process.env;

writeFileSync(join(cwd, "package.json"), '{ "private": true }');
execFileSync("npm", ["install", `git+${repository}#${commit.trim()}`], {
  cwd,
  env,
  stdio: "inherit",
});
await useInstalled(cwd);
rmSync(cwd, { recursive: true });
