import { defineConfig } from "vite";
import { TARGETS, viewportFallbacks } from "./build/browsers.ts";
import { FROM_SOURCE } from "./build/from-source.ts";
import { languages } from "./build/languages/plugin.ts";
import { scheduleFiles } from "./build/schedule-files.ts";
import { SANDBOXED_PAGE, SINGLE_PAGE, singleFile } from "./build/single-file.ts";

/** Builds a page that is one file: single.html, or with `--mode sandboxed`, embed-sandboxed.html. */
export default defineConfig(({ mode }) => {
  const page = mode === "sandboxed" ? SANDBOXED_PAGE : SINGLE_PAGE;
  return {
    resolve: FROM_SOURCE,
    plugins: [
      languages({ onePage: page.entry }),
      viewportFallbacks(),
      singleFile(page),
      page === SANDBOXED_PAGE && scheduleFiles({ namesOnly: true }),
    ],
    publicDir: false,
    build: {
      ...TARGETS,
      outDir: process.env.WORDTANGLE_WEB_DIST ?? "dist",
      emptyOutDir: false,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { input: `src/${page.entry}`, output: { codeSplitting: false } },
    },
  };
});
