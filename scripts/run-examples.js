// Runs programs and shell scripts in a folder where the packed packages are installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expectedOutput } from "./doc-examples.js";

const FROZEN = "packages/io/test/fixtures/frozen";

/** The text of each frozen program whose name has this ending, by a name that has its release. */
export function releasedFiles(ending) {
  const releases = readdirSync(FROZEN).filter((name) => name.startsWith("programs-"));
  const files = releases.flatMap((release) =>
    readdirSync(join(FROZEN, release))
      .filter((name) => name.endsWith(ending))
      .map((name) => [`${release}-${name}`, readFileSync(join(FROZEN, release, name), "utf8")]),
  );
  return Object.fromEntries(files);
}

/** Each TypeScript program must compile strictly, and print what its `// →` comments say. */
export function checkPrograms(installed, programs) {
  assert.notDeepEqual(programs, {});
  const cwd = mkdtempSync(join(installed, "programs-"));
  for (const [name, text] of Object.entries(programs)) writeFileSync(join(cwd, name), text);
  const compilerOptions = {
    ...{ strict: true, target: "es2023", module: "nodenext", outDir: "out" },
    ...{ types: ["node"], typeRoots: [resolve("node_modules/@types")] },
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  execFileSync("tsc", [], { cwd, stdio: "inherit" });
  for (const [name, text] of Object.entries(programs)) {
    const script = join("out", name.replace(/ts$/, "js"));
    const output = execFileSync("node", [script], { cwd, encoding: "utf8" });
    assert.equal(output, expectedOutput(text), `${name} printed:\n${output}`);
  }
}

/** Every command of each shell script must succeed, in a folder and a home of its own. */
export function checkScripts(installed, scripts) {
  assert.notDeepEqual(scripts, {});
  const PATH = join(installed, "node_modules/.bin") + delimiter + process.env.PATH;
  for (const [name, text] of Object.entries(scripts)) {
    const cwd = mkdtempSync(join(installed, "script-"));
    // The README plays a sample from the checkout.
    symlinkSync(resolve("packages"), join(cwd, "packages"));
    const script = text.replace(/^npm start( --)?/gm, "wordtangle");
    const env = { ...process.env, PATH, WORDTANGLE_HOME: join(cwd, "home") };
    const { status, stderr } = spawnSync("sh", ["-ec", script], { cwd, env, input: "" });
    assert.equal(status, 0, `${name} failed:\n${stderr}`);
  }
}
