// Packs the three packages, lints the tarballs, and uses them from an empty folder as a stranger
// would. Run it through pnpm after a build: `pnpm check-packages`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { build } from "rolldown";
import { checkInstallSize } from "./check-install-size.js";
import { examplesIn } from "./doc-examples.js";
import { checkPrograms, checkScripts, releasedFiles } from "./run-examples.js";
import { useInstalled } from "./use-installed.js";

const folder = mkdtempSync(join(tmpdir(), "wordtangle-install-"));
const env = { ...process.env, WORDTANGLE_HOME: join(folder, "home") };
const run = (command, args, options) =>
  execFileSync(command, args, { cwd: folder, env, encoding: "utf8", ...options });
const loudly = { stdio: "inherit" };

/** Source is not packed. publint allows that under a custom condition, except for a path with `*`. */
const isOfSource = ({ code, path }) =>
  code === "EXPORTS_GLOB_NO_MATCHED_FILES" && path.includes("@wordtangle/source");

async function lint(tarball) {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: "warning" });
  const faults = messages.filter((each) => !isOfSource(each));
  assert(faults.length === 0, faults.map((each) => formatMessage(each, pkg)).join("\n"));
}

const tarballs = ["packages/core", "packages/io", "apps/cli"].map((cwd) => {
  const tarball = join(folder, `${cwd.split("/")[1]}.tgz`);
  run("pnpm", ["pack", "--out", tarball], { cwd });
  if (cwd !== "apps/cli")
    run("attw", [tarball, "--profile", "esm-only", "--format", "table-flipped"], loudly);
  return tarball;
});

for (const tarball of tarballs) await lint(tarball);

checkInstallSize(tarballs.slice(0, 2));

writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
run("npm", ["install", ...tarballs], loudly);

const wordtangle = await useInstalled(folder);

wordtangle("site site --base-url https://example.org/games/");
run("pnpm", ["exec", "vitest", "run", "test/written-site.test.ts"], {
  ...loudly,
  cwd: "apps/web",
  env: { ...env, WORDTANGLE_WRITTEN_SITE: join(folder, "site") },
});
console.log("The site that it writes plays offline from a sub-path.");

const pages = ["docs/library.md", "packages/core/README.md", "packages/io/README.md"];
const examples = pages.flatMap((page) => examplesIn(page, "ts"));
const programs = Object.fromEntries(examples.map((text, at) => [`example-${at}.ts`, text]));
checkPrograms(folder, programs);
console.log(`${examples.length} TypeScript examples compile and run on core and io alone.`);
checkPrograms(folder, { "template.ts": examplesIn("docs/embedding.md", "ts")[0] });
console.log("The page template comes with the installed command.");
checkPrograms(folder, releasedFiles(".ts"));
checkScripts(folder, releasedFiles(".sh"));
console.log("The programs and scripts written for earlier releases still work.");

const page = join(folder, "page.js");
writeFileSync(page, 'import { Jumble } from "@wordtangle/core";\nconsole.log(Jumble);');
const [chunk, ...others] = (await build({ input: page, write: false })).output;
const bundled = Object.entries(chunk.modules)
  .filter(([id, { renderedLength }]) => renderedLength > 0 && id.includes("/dist/"))
  .map(([id]) => id.split("/dist/")[1]);
assert.deepEqual(others, []);
assert.deepEqual(bundled.sort(), [
  "errors.js",
  "jumble/jumble.js",
  "jumble/operations.js",
  "letters/graphemes.js",
  "letters/letters.js",
  "letters/splitters.js",
  "limits.js",
  "messages.js",
]);
console.log(`A page that imports only Jumble bundles ${chunk.code.length} bytes, unminified.`);

for (const name of ["@wordtangle/core", "@wordtangle/io", "wordtangle"]) {
  for (const file of ["README.md", "LICENSE"])
    readFileSync(join(folder, "node_modules", name, file));
}
rmSync(folder, { recursive: true });
