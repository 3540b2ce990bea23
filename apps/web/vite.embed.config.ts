import { defineConfig } from "vite";
import { TARGETS, viewportFallbacks } from "./build/browsers.ts";
import { FIRST_LOAD } from "./build/chunks.ts";
import { contentSecurityPolicy } from "./build/content-security-policy.ts";
import { embedScript } from "./build/embed-script.ts";
import { FROM_SOURCE } from "./build/from-source.ts";
import { languages } from "./build/languages/plugin.ts";
import { scheduleFiles } from "./build/schedule-files.ts";
import { SANDBOXED_PAGE } from "./build/single-file.ts";

/** A frame with no origin may not load modules from its own site, so it takes a page of one file. */
const LEAVE_IF_SANDBOXED = `if(origin=="null")location.replace("${SANDBOXED_PAGE.fileName}"+location.hash)`;

// Not in assets/, all of which the app's service worker fetches for every player.
const script = "on-demand/embed-[name]-[hash].js";
const files = {
  entryFileNames: script,
  chunkFileNames: script,
  assetFileNames: "on-demand/embed-[hash][extname]",
};

/** Builds embed.js, and embed.html in pieces, so that a reader fetches one game and one language. */
export default defineConfig({
  base: "./",
  resolve: FROM_SOURCE,
  plugins: [
    languages({ onePage: SANDBOXED_PAGE.entry }),
    viewportFallbacks(),
    scheduleFiles({ namesOnly: true }),
    contentSecurityPolicy(LEAVE_IF_SANDBOXED),
    embedScript(),
  ],
  publicDir: false,
  worker: { format: "es", rolldownOptions: { output: files } },
  build: {
    ...TARGETS,
    outDir: process.env.WORDTANGLE_WEB_DIST ?? "dist",
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { page: "embed.html" },
      // What the app loads lazily, a frame may need from the start.
      checks: { ineffectiveDynamicImport: false },
      output: { ...files, codeSplitting: { groups: FIRST_LOAD } },
    },
  },
});
