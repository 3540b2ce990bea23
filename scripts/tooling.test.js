// Run with `node --test`, so that these tests need no package of their own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { after, test } from "node:test";
import { inRange } from "./node-range.js";
import { noticesFor } from "./notices.js";

const scratch = mkdtempSync(join(tmpdir(), "wordtangle-tooling-"));
after(() => rmSync(scratch, { recursive: true }));

/** A new folder with these files, and copies of those paths of the project. */
function folderWith(files, copied = []) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const path of copied) cpSync(path, join(folder, path), { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test("a range of Node versions has gaps", () => {
  const versions = "18.20.0 20.18.3 20.19.0 21.7.3 22.11.0 22.12.0 22.20.1 23.11.0 24.0.0 25.1.0";
  const range = "^20.19.0 || ^22.12.0 || >=24.0.0";
  assert.deepEqual(
    versions.split(" ").filter((version) => inRange(version, range)),
    ["20.19.0", "22.12.0", "22.20.1", "24.0.0", "25.1.0"],
  );
});

test("on another Node, npm start says so before it installs anything", () => {
  const cwd = folderWith(
    {
      "pretend.cjs": 'Object.defineProperty(process.versions, "node", { value: "23.1.0" });',
      ...{ "packages/a": "", "apps/a": "", "pnpm-lock.yaml": "" },
    },
    ["scripts", "package.json", "tsconfig.base.json"],
  );
  const args = ["--require", "./pretend.cjs", "scripts/bootstrap.js", "start"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /^Building .* 22 \(from 22\.12\), or 24 and later\. This is Node 23\.1\.0/);
});

test("a bundled package's notice has a licence text, or the build fails", () => {
  const noticeOf = (manifest, files = {}) => {
    const text = JSON.stringify({ name: "a", version: "1.0.0", ...manifest });
    const folder = folderWith({ "node_modules/a/package.json": text, ...files });
    return noticesFor([join(folder, "node_modules/a/index.js")]);
  };
  assert.match(noticeOf({ license: "ISC" }, { "node_modules/a/LICENCE.md": "Terms" }), /Terms$/);
  assert.match(noticeOf({ license: "MIT", author: "Name <address>" }), /\(c\) Name\n\nPermission/);
  assert.throws(() => noticeOf({ license: "ISC", author: "Name" }), /a 1.0.0 .* no licence text/);
  assert.throws(() => noticeOf({ license: "MIT" }, { "node_modules/a/LICENSE": "\n" }));
});

/** The folders of each source tree, bottom first. Those in one string may use each other. */
const LAYERS = {
  "packages/core/src": [
    "letters",
    "grid",
    "play",
    "tangle jumble thread spell games",
    "generator sets",
    "practice",
  ],
  "packages/io/src": [
    "text",
    "words formats game-file",
    "word-list share",
    "daily progress make",
    "sets",
    "practice",
    "deal themes worksheet node results scorm library",
  ],
  "apps/web/src": ["ui", "platform", "games", "screens", "shell"],
  "apps/cli/src": "output input files server screen games play commands arguments".split(" "),
};

test("the linter refuses each upward import and cycle, and allows each downward import", () => {
  const files = { ".gitignore": "dist\n" };
  const refused = [];
  const plant = (path, target, allowed) => {
    files[path] = `export * from "${target}";\n`;
    if (!allowed) refused.push(path);
  };
  for (const [tree, layers] of Object.entries(LAYERS)) {
    const folders = layers.flatMap((layer, height) =>
      layer.split(" ").map((name) => [name, height]),
    );
    for (const [from, height] of folders) {
      for (const [to, other] of folders) {
        if (from !== to) plant(`${tree}/${from}/to-${to}.ts`, `../${to}/a.ts`, other <= height);
      }
      const outside = tree.startsWith("apps") ? "packages/core" : "apps/web";
      plant(`${tree}/${from}/to-source.ts`, `../../../../${outside}/src/a.ts`, false);
    }
    plant(`${tree}/hen.ts`, "./egg.ts", false);
    plant(`${tree}/egg.ts`, "./hen.ts", false);
  }
  const cwd = folderWith(files, ["biome.json", "biome.layers.jsonc"]);
  const args = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync("biome", args, { cwd, encoding: "utf8" });
  const found = [...stdout.matchAll(/^::error title=lint.*?,file=(.*?),/gm)].map(
    ([, path]) => path,
  );
  const paths = new Set(found.map((path) => relative(cwd, path)));
  assert.deepEqual([...paths].sort(), refused.sort());
});
