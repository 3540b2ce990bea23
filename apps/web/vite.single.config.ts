import { defineConfig } from "vite";
import { TARGETS, viewportFallbacks } from "./build/browsers.ts";
import { languages } from "./build/languages/plugin.ts";
import { singleFile } from "./build/single-file.ts";

export default defineConfig({
  plugins: [languages({ onePage: "shell/single-page.tsx" }), viewportFallbacks(), singleFile()],
  publicDir: false,
  build: {
    ...TARGETS,
    outDir: process.env.WORDTANGLE_WEB_DIST ?? "dist",
    emptyOutDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: "src/shell/single-page.tsx", output: { codeSplitting: false } },
  },
});
