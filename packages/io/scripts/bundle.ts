import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

const PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//;

/** A module and the libraries that it imports, as one script. Each must be in the notices. */
export async function bundled(source: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...options,
    stdin: { contents: source, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    target: ["safari15", "chrome100", "firefox115"],
    legalComments: "none",
    banner: { js: "// Bundled libraries. Their licences are in THIRD-PARTY-NOTICES.md." },
    metafile: true,
    write: false,
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  requireNotices(used.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path));
  return outputFiles[0]!.text;
}

function requireNotices(paths: readonly string[]): void {
  const notices = readFileSync(join(ROOT, "THIRD-PARTY-NOTICES.md"), "utf8");
  const packages = new Set(paths.flatMap((path) => PACKAGE.exec(path)?.[1] ?? []));
  const missing = [...packages].filter((name) => !notices.includes(`\`${name}\``));
  if (missing.length > 0) {
    throw new Error(`THIRD-PARTY-NOTICES.md lacks the licence of ${missing.join(", ")}.`);
  }
}
