import { defineConfig } from "vite";
import { TARGETS, TREE_SHAKING, viewportFallbacks } from "./build/browsers.ts";
import { FIRST_LOAD, preloadsOf } from "./build/chunks.ts";
import { contentSecurityPolicy } from "./build/content-security-policy.ts";
import { FROM_SOURCE } from "./build/from-source.ts";
import { languages } from "./build/languages/plugin.ts";
import { noteModules, notices } from "./build/notices.ts";
import { chunkFileNames, offline } from "./build/offline.ts";
import { publicAddress } from "./build/public-address.ts";
import { scheduleFiles } from "./build/schedule-files.ts";

const outDir = process.env.WORDTANGLE_WEB_DIST ?? "dist";

export default defineConfig({
  base: "./",
  resolve: FROM_SOURCE,
  plugins: [
    languages(),
    viewportFallbacks(),
    scheduleFiles(),
    contentSecurityPolicy(),
    publicAddress(),
    notices(),
    offline(outDir),
  ],
  worker: {
    format: "es",
    plugins: () => [noteModules()],
    rolldownOptions: { treeshake: TREE_SHAKING, output: { chunkFileNames } },
  },
  build: {
    ...TARGETS,
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies: preloadsOf },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      treeshake: TREE_SHAKING,
      output: {
        chunkFileNames,
        codeSplitting: { groups: FIRST_LOAD },
      },
    },
  },
});
