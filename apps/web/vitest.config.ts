import { defineConfig } from "vitest/config";
import { languages } from "./build/languages/plugin.ts";

export default defineConfig({
  plugins: [languages()],
  test: {
    globalSetup: "test/require-browser.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 15_000 } },
  },
});
