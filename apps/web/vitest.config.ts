import { defineConfig } from "vitest/config";
import { FROM_SOURCE, settingsFor } from "../../vitest.shared.ts";
import { languages } from "./build/languages/plugin.ts";

export default defineConfig({
  ...FROM_SOURCE,
  plugins: [languages()],
  test: {
    ...settingsFor(["budget", "learn", "create-outputs", "by-hand", "themes"]),
    globalSetup: "test/require-browser.ts",
  },
});
