// Bundles the parts of heavy libraries that this package uses. Installed whole, with every build
// format and source map that they publish, they would take over 40 MB.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { deflateSync } from "fflate";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//;

interface Library {
  /** A module that exports what is used. */
  readonly source: string;
  /** Its declarations, which only this package's own build reads. */
  readonly types: string;
  readonly plugins?: Plugin[];
}

/** Writes `NAME.js` into both `src/generated` and `dist/generated`, since tsc copies no script. */
async function bundle(name: string, { source, types, plugins }: Library): Promise<void> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: source, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    target: ["safari15", "chrome100", "firefox115"],
    minify: true,
    legalComments: "none",
    banner: { js: "// Bundled libraries. Their licences are in THIRD-PARTY-NOTICES.md." },
    external: ["fflate"],
    // The one bundle runs everywhere, so it looks neither for Node nor for files beside itself.
    define: { process: "undefined", "import.meta.url": '""' },
    metafile: true,
    write: false,
    plugins,
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  requireNotices(used.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path));
  for (const folder of ["src", "dist"]) {
    mkdirSync(join(ROOT, folder, "generated"), { recursive: true });
    writeFileSync(join(ROOT, folder, "generated", `${name}.js`), outputFiles[0]!.text);
  }
  writeFileSync(join(ROOT, "src", "generated", `${name}.d.ts`), `${types}\n`);
}

function requireNotices(paths: readonly string[]): void {
  const notices = readFileSync(join(ROOT, "THIRD-PARTY-NOTICES.md"), "utf8");
  const packages = new Set(paths.flatMap((path) => PACKAGE.exec(path)?.[1] ?? []));
  const missing = [...packages].filter((name) => !notices.includes(`\`${name}\``));
  if (missing.length > 0) {
    throw new Error(`THIRD-PARTY-NOTICES.md lacks the licence of ${missing.join(", ")}.`);
  }
}

function replaced(text: string, from: string, to: string): string {
  if (!text.includes(from)) throw new Error(`harfbuzzjs no longer has ${from}`);
  return text.replace(from, () => to);
}

/**
 * harfbuzzjs fetches its WebAssembly file as it is imported, which a bundler, Safari 15 and an
 * offline page each break. This puts the file in the script, to be started when it is wanted.
 */
const inlineHarfBuzz: Plugin = {
  name: "inline-harfbuzz",
  setup(bundler) {
    bundler.onLoad({ filter: /harfbuzzjs[\\/]dist[\\/]harfbuzz\.js$/ }, ({ path }) => ({
      contents: replaced(readFileSync(path, "utf8"), 'await import("module")', "{}"),
    }));
    bundler.onLoad({ filter: /harfbuzzjs[\\/]dist[\\/]index\.mjs$/ }, ({ path }) => {
      const wasm = deflateSync(readFileSync(join(dirname(path), "harfbuzz.wasm")), { level: 9 });
      const start = `
        import { inflateSync, strToU8 } from "fflate";
        let started;
        export const start = () => started ??= createHarfBuzz({
          wasmBinary: inflateSync(strToU8(atob("${Buffer.from(wasm).toString("base64")}"), true)),
          locateFile: (name) => name,
          printErr() {},
        }).then(init);`;
      const contents = replaced(readFileSync(path, "utf8"), "init(await createHarfBuzz());", start);
      return { contents };
    });
  },
};

await bundle("pdf-libraries", {
  source: `export { decodeFromBase64, PDFDocument, PDFHexString } from "@cantoo/pdf-lib";
export { create as openFont } from "@cantoo/fontkit";`,
  types: `export { decodeFromBase64, PDFDocument, PDFHexString, type PDFRef } from "@cantoo/pdf-lib";
export { create as openFont, type Font, type Glyph, type GlyphRun } from "@cantoo/fontkit";`,
});

await bundle("harfbuzz", {
  source: 'export { Blob, Buffer, Direction, Face, Font, shape, start } from "harfbuzzjs";',
  types: 'export * from "harfbuzzjs";\nexport function start(): Promise<void>;',
  plugins: [inlineHarfBuzz],
});
