import { defineConfig } from "vitest/config";

// No test is timed; these only end one that hangs.
export default defineConfig({
  test: { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } },
});
