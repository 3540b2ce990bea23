import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "rolldown/utils";
import { describe, expect, test } from "vitest";
import { examplesIn, expectedOutput } from "../../../scripts/doc-examples.js";
import { CLI, sandbox } from "./run.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const pages = [
  ...["", "packages/core/", "packages/io/", "apps/cli/"].map((folder) => `${folder}README.md`),
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
/** Commands that set up or release the project; CI itself is their test. */
const SETUP = /^(npm (test|run|install)|pnpm |git |node scripts|\.ci)/m;

/** The anchors that GitHub makes of a page's headings. */
const anchorsOf = (path: string) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("%s", (page) => {
  const path = join(root, page);
  const programs = examplesIn(path, "ts");
  const scripts = examplesIn(path, "sh").filter((script) => !SETUP.test(script));

  test.each(programs.map((program, at) => [at + 1, program]))(
    "program %d prints what it says @slow",
    (_, program) => {
      const { folder, options } = sandbox({ "example.mjs": transformSync("a.mts", program).code });
      const installed = {
        "@wordtangle": "apps/cli/node_modules/@wordtangle",
        wordtangle: "apps/cli",
      };
      mkdirSync(join(folder, "node_modules"));
      for (const [name, source] of Object.entries(installed)) {
        symlinkSync(join(root, source), join(folder, "node_modules", name), "junction");
      }
      const { stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], {
        ...options,
        encoding: "utf8",
      });
      expect([stderr, stdout]).toEqual(["", expectedOutput(program)]);
    },
  );

  test.each(scripts.length > 0 && process.platform !== "win32" ? [page] : [])(
    "its commands succeed, in order @slow",
    () => {
      const { folder, options } = sandbox();
      symlinkSync(join(root, "packages"), join(folder, "packages"));
      const define = `wordtangle() { "${process.execPath}" "${CLI}" "$@"; }`;
      const script = [define, ...scripts].join("\n").replace(/^npm start( --)?/gm, "wordtangle");
      const { status, stderr } = spawnSync("sh", ["-ec", script], {
        ...options,
        input: "",
        encoding: "utf8",
      });
      expect(status, stderr).toBe(0);
    },
  );

  test("its links lead to a file, and to a heading that it has", () => {
    const links = [...readFileSync(path, "utf8").matchAll(/(?:\]\(|src=")([^)":]+)[)"]/g)];
    const broken = links
      .map(([, link]) => link)
      .filter((link) => {
        const [file, anchor] = link.split("#");
        const target = file ? join(dirname(path), file) : path;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      });
    expect(broken).toEqual([]);
  });
});

test("the README lists every page", () => {
  const readme = readFileSync(join(root, "README.md"), "utf8");
  const unlisted = pages.filter((page) => page.startsWith("docs/") && !readme.includes(page));
  expect(unlisted).toEqual([]);
});
