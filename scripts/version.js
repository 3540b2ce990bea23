// Applies the pending changesets. The CLI bundles every other package, which changesets cannot
// see, so it is given a changeset of its own whenever one of them is about to change.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const PLAN = "node_modules/.release-plan.json";
const changeset = (args) => execSync(`changeset ${args}`, { stdio: "inherit" });

changeset(`status --output ${PLAN}`);
const { releases } = JSON.parse(readFileSync(PLAN, "utf8"));
rmSync(PLAN);
const bundled = releases.filter(({ name, type }) => name !== "wordtangle" && type !== "none");
if (bundled.length > 0) {
  const bump = bundled.every(({ type }) => type === "patch") ? "patch" : "minor";
  const list = bundled.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ");
  writeFileSync(".changeset/bundled.md", `---\n"wordtangle": ${bump}\n---\n\nIncludes ${list}.\n`);
}
changeset("version");
