import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { defineConfig } from "rolldown";
import { noticesFor } from "../../scripts/notices.js";

function zipOf(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]);
  return zipSync(Object.fromEntries(files));
}

/** Everything is bundled, so that the command installs from its tarball alone. */
export default defineConfig({
  input: "src/cli.ts",
  platform: "node",
  resolve: { conditionNames: ["@wordtangle/source", "node", "import", "default"] },
  logLevel: "warn",
  // yargs mentions import.meta.resolve for a config feature that is not used. io loads each game's
  // format lazily for the sake of pages, and here they are all in one file.
  checks: { emptyImportMeta: false, ineffectiveDynamicImport: false },
  output: {
    dir: "dist",
    cleanDir: true,
    // CommonJS, because Node takes a fifth longer to start an ES module.
    format: "cjs",
    dynamicImportInCjs: false,
    chunkFileNames: "chunks/[name]-[hash].js",
    comments: false,
    // All that a first board needs is one file, since each further file costs start-up time.
    codeSplitting: { groups: [{ name: "first-board", test: /commands[\\/]play-files\.ts$/ }] },
  },
  plugins: [
    {
      name: "ship-web-app-and-notices",
      generateBundle() {
        const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
        emit("package.json", '{ "type": "commonjs" }\n');
        emit("THIRD-PARTY-NOTICES.txt", noticesFor(this.getModuleIds()));
        if (process.env.WITHOUT_WEB) return;
        emit("web.zip", zipOf("../web/dist"));
        // The template for io's singlePage, setPage and scormPackage, where programs can read it.
        emit("single.html", readFileSync("../web/dist/single.html"));
      },
    },
  ],
});
