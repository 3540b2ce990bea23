import { defineConfig } from "vitest/config";
import { settingsFor } from "../../vitest.shared.ts";

export default defineConfig({ test: settingsFor(["term", "docs", "parity", "lists"]) });
