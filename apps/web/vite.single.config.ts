import { defineConfig } from "vite";
import { TARGETS, viewportFallbacks } from "./build/browsers.ts";
import { embedScript } from "./build/embed-script.ts";
import { languages } from "./build/languages/plugin.ts";
import { scheduleFiles } from "./build/schedule-files.ts";
import { EMBED_PAGE, SINGLE_PAGE, singleFile } from "./build/single-file.ts";

/** Builds a page that is one file: single.html, or with `--mode embed`, embed.html and its script. */
export default defineConfig(({ mode }) => {
  const page = mode === "embed" ? EMBED_PAGE : SINGLE_PAGE;
  return {
    plugins: [
      languages({ onePage: page.entry }),
      viewportFallbacks(),
      singleFile(page),
      page === EMBED_PAGE && [scheduleFiles({ namesOnly: true }), embedScript()],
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
