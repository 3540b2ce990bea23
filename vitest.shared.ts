import { defineConfig } from "vitest/config";

/** The settings of core's and io's tests. */
export default defineConfig({
  test: {
    // No test is timed; this only ends one that hangs.
    testTimeout: 120_000,
    coverage: {
      include: ["src/**/*.ts"],
      exclude: ["src/generated/**"],
      reporter: ["text-summary", "json"],
      thresholds: { branches: 95 },
    },
  },
});
