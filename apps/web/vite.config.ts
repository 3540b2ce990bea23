import { defineConfig } from "vite";
import { TARGETS, viewportFallbacks } from "./build/browsers.ts";
import { contentSecurityPolicy } from "./build/content-security-policy.ts";
import { noteModules, notices } from "./build/notices.ts";
import { chunkFileNames, offline } from "./build/offline.ts";
import { scheduleFiles } from "./build/schedule-files.ts";

/** Either first board needs these, and they compress better as one file than as several. */
const BOTH_GAMES =
  /src\/(games\/common\/(controls|languages|phrases|surface|use-play)|ui\/(say|use-size))/;

const outDir = process.env.WORDTANGLE_WEB_DIST ?? "dist";

export default defineConfig({
  base: "./",
  plugins: [
    viewportFallbacks(),
    scheduleFiles(),
    contentSecurityPolicy(),
    notices(),
    offline(outDir),
  ],
  worker: {
    format: "es",
    plugins: () => [noteModules()],
    rolldownOptions: { output: { chunkFileNames } },
  },
  build: {
    target: TARGETS,
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      output: {
        chunkFileNames,
        codeSplitting: {
          groups: [
            { name: "app", tags: ["$initial"] },
            { name: "game", test: BOTH_GAMES },
          ],
        },
      },
    },
  },
});
