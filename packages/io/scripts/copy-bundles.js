// Runs after tsc, which does not copy the scripts that data/libraries.ts made.
import { copyFileSync, readdirSync } from "node:fs";

for (const name of readdirSync("src/generated")) {
  if (name.endsWith(".js")) copyFileSync(`src/generated/${name}`, `dist/generated/${name}`);
}
