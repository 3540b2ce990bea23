import { defineConfig } from "vitest/config";
import { languages } from "./build/languages/plugin.ts";

export default defineConfig({
  plugins: [languages()],
  test: {
    globalSetup: "test/require-browser.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // A worker keeps its imports and its browser from one file to the next.
    isolate: false,
    expect: { poll: { timeout: 15_000 } },
  },
});
