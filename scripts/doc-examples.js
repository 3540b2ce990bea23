import { readFileSync } from "node:fs";

/** The code blocks of one language in a Markdown page. */
export function examplesIn(page, language) {
  const blocks = readFileSync(page, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** What an example says that it prints: the text of its `// →` comments. */
export function expectedOutput(example) {
  return [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
}
