import { defineConfig } from "vite";
import { singleFile } from "./build/single-file.ts";

export default defineConfig({
  plugins: [singleFile()],
  publicDir: false,
  build: {
    outDir: process.env.WORDTANGLE_WEB_DIST ?? "dist",
    emptyOutDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: "src/shell/single-page.tsx", output: { codeSplitting: false } },
  },
});
