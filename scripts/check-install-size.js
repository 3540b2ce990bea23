import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MOST_MEGABYTES = 20;

/** Installs core's and io's tarballs alone. They must be light, and every import path must load. */
export function checkInstallSize(tarballs) {
  const cwd = mkdtempSync(join(tmpdir(), "wordtangle-size-"));
  writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
  execFileSync("npm", ["install", ...tarballs], { cwd, stdio: "inherit" });
  const { name, exports } = JSON.parse(readFileSync("packages/io/package.json", "utf8"));
  const imports = Object.keys(exports)
    .filter((path) => !path.includes("*"))
    .map((path) => `import "${name}${path.slice(1)}";\n`);
  writeFileSync(join(cwd, "all.js"), imports.join(""));
  execFileSync("node", ["all.js"], { cwd, stdio: "inherit" });
  const modules = join(cwd, "node_modules");
  const bytes = readdirSync(modules, { recursive: true })
    .map((path) => lstatSync(join(modules, path)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  console.log(`Installing core and io takes ${(bytes / 1e6).toFixed(1)} MB.`);
  assert(bytes < MOST_MEGABYTES * 1e6, `The limit is ${MOST_MEGABYTES} MB.`);
  rmSync(cwd, { recursive: true });
}
