import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const DATA_NOTICES = new URL("../packages/io/THIRD-PARTY-NOTICES.md", import.meta.url);
const OWN_LICENCE = new URL("../LICENSE", import.meta.url);
const PACKAGE_FOLDER = /^(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/;
const DATA_MODULE = /[\\/]io[\\/]src[\\/]generated[\\/]/;

/** The licences that must travel with a bundle: its modules' packages, then any word data's. */
export function noticesFor(moduleIds) {
  const ids = [...moduleIds];
  const folders = new Set(ids.map((id) => PACKAGE_FOLDER.exec(id)?.[1]));
  const notices = [...folders].filter((folder) => folder && !folder.includes("\0")).map(noticeOf);
  const data = ids.some((id) => DATA_MODULE.test(id)) ? [readFileSync(DATA_NOTICES, "utf8")] : [];
  return [...new Set(notices)].sort().concat(data).join("\n\n");
}

function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license } = manifest;
  const text = shippedLicences(folder) || standardLicence(manifest);
  if (!text)
    throw new Error(`${name} ${version} is bundled, but has no licence text to go with it.`);
  return `# ${name} ${version} (${license})\n\n${text}`;
}

function shippedLicences(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[sc]e|copying)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim())
    .filter(Boolean)
    .join("\n\n");
}

/** Some packages only name the MIT licence. Its terms are the same for all, so ours supply them. */
function standardLicence({ license, author, contributors = [] }) {
  const holders = [author, ...contributors]
    .map((person) => (person?.name ?? person)?.replace(/\s*[<(].*/, ""))
    .filter(Boolean);
  if (license !== "MIT" || holders.length === 0) return "";
  const terms = readFileSync(OWN_LICENCE, "utf8").match(/^Permission is hereby granted.*/ms)[0];
  return [
    "The package names this licence and these authors, but holds no licence file.",
    `Copyright (c) ${holders.join(", ")}`,
    terms.trim(),
  ].join("\n\n");
}
