import { defineConfig } from "vitest/config";
import { FROM_SOURCE, settingsFor } from "../../vitest.shared.ts";

export default defineConfig({
  ...FROM_SOURCE,
  test: settingsFor(["term", "docs", "parity", "lists"]),
});
