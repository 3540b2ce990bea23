import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const DATA_NOTICES = new URL("../packages/io/THIRD-PARTY-NOTICES.md", import.meta.url);
const PACKAGE_FOLDER = /^(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/;
const DATA_MODULE = /[\\/]io[\\/](?:dist|src)[\\/]generated[\\/]/;

/** The licences that must travel with a bundle: its modules' packages, then any word data's. */
export function noticesFor(moduleIds) {
  const ids = [...moduleIds];
  const folders = new Set(ids.map((id) => PACKAGE_FOLDER.exec(id)?.[1]));
  const notices = [...folders].filter((folder) => folder && !folder.includes("\0")).map(noticeOf);
  const data = ids.some((id) => DATA_MODULE.test(id)) ? [readFileSync(DATA_NOTICES, "utf8")] : [];
  return [...new Set(notices)].sort().concat(data).join("\n\n");
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : "";
  return `# ${name} ${version} (${license})\n\n${text}`;
}
