import { defineConfig } from "vite";
import { TARGETS, viewportFallbacks } from "./build/browsers.ts";
import { FIRST_LOAD, withoutSegmenterFallback } from "./build/chunks.ts";
import { contentSecurityPolicy } from "./build/content-security-policy.ts";
import { FROM_SOURCE } from "./build/from-source.ts";
import { languages } from "./build/languages/plugin.ts";
import { noteModules, notices } from "./build/notices.ts";
import { chunkFileNames, offline } from "./build/offline.ts";
import { lightPreload } from "./build/preload.ts";
import { publicAddress } from "./build/public-address.ts";
import { scheduleFiles } from "./build/schedule-files.ts";

const outDir = process.env.WORDTANGLE_WEB_DIST ?? "dist";

export default defineConfig({
  base: "./",
  resolve: FROM_SOURCE,
  plugins: [
    languages(),
    viewportFallbacks(),
    lightPreload(),
    withoutSegmenterFallback(),
    scheduleFiles(),
    contentSecurityPolicy(),
    publicAddress(),
    notices(),
    offline(outDir),
  ],
  worker: {
    format: "es",
    plugins: () => [noteModules()],
    rolldownOptions: { output: { chunkFileNames } },
  },
  build: {
    ...TARGETS,
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // A list of files to preload costs bytes, which only a first board and the streaks repay.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, needs) =>
        /play-|-board|-writer|returning-/.test(file) ? needs : [],
    },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      output: {
        chunkFileNames,
        codeSplitting: { groups: FIRST_LOAD },
      },
    },
  },
});
