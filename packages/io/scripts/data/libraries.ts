// Bundles the parts of heavy libraries that this package uses. Installed whole, with every build
// format and source map that they publish, they would take over 40 MB.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "esbuild";
import { deflateSync } from "fflate";
import { bundled, ROOT } from "../bundle.ts";

interface Library {
  /** A module that exports what is used. */
  readonly source: string;
  /** Its declarations, which only this package's own build reads. */
  readonly types: string;
  readonly plugins?: Plugin[];
}

/** Writes `NAME.js` and its declarations into `src/generated`. */
async function bundle(name: string, { source, types, plugins }: Library): Promise<void> {
  const script = await bundled(source, {
    minify: true,
    external: ["fflate"],
    // The one bundle runs everywhere, so it looks neither for Node nor for files beside itself.
    define: { process: "undefined", "import.meta.url": '""' },
    plugins,
  });
  const folder = join(ROOT, "src", "generated");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.js`), script);
  writeFileSync(join(folder, `${name}.d.ts`), `${types}\n`);
}

function replaced(text: string, from: string, to: string): string {
  if (!text.includes(from)) throw new Error(`A bundled library no longer has ${from}`);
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

/** Safari 15.3 has no `structuredClone`. fontkit changes only the top fields of what it copies. */
const shallowCopies: Plugin = {
  name: "shallow-copies",
  setup(bundler) {
    bundler.onLoad({ filter: /fontkit[\\/]dist[\\/]browser-module\.mjs$/ }, ({ path }) => ({
      contents: replaced(readFileSync(path, "utf8"), "structuredClone(value)", "{ ...value }"),
    }));
  },
};

await bundle("pdf-libraries", {
  source: `export { decodeFromBase64, PDFDocument, PDFHexString } from "@cantoo/pdf-lib";
export { create as openFont } from "@cantoo/fontkit";`,
  types: `export { decodeFromBase64, PDFDocument, PDFHexString, type PDFRef } from "@cantoo/pdf-lib";
export { create as openFont, type Font, type Glyph, type GlyphRun } from "@cantoo/fontkit";`,
  plugins: [shallowCopies],
});

await bundle("harfbuzz", {
  source: 'export { Blob, Buffer, Direction, Face, Font, shape, start } from "harfbuzzjs";',
  types: 'export * from "harfbuzzjs";\nexport function start(): Promise<void>;',
  plugins: [inlineHarfBuzz],
});

await bundle("mammoth", {
  source: 'export { convertToHtml } from "mammoth";',
  types:
    'import mammoth from "mammoth";\nexport const convertToHtml: typeof mammoth.convertToHtml;',
});

await bundle("jschardet", {
  source: 'export { detectAll } from "jschardet";',
  types: 'export { detectAll, type IDetectedMap } from "jschardet";',
});
