import { mkdirSync, writeFileSync } from "node:fs";

/**
 * Writes `src/generated/NAME.ts`, a module of string constants. Data ships as modules so that it
 * loads alike in Node, a browser and a bundle, and only when imported.
 */
export function writeModule(name: string, values: Record<string, string | string[]>): void {
  const file = new URL(`../../src/generated/${name}.ts`, import.meta.url);
  const lines = Object.entries(values).map(([key, value]) => {
    const type = typeof value === "string" ? "string" : "readonly string[]";
    return `export const ${key}: ${type} = ${JSON.stringify(value)};\n`;
  });
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, lines.join(""));
}
