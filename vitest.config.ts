import { defineConfig } from "vitest/config";

/** For `npm run watch`. The apps' tests are left out, since most run a built app. */
export default defineConfig({ test: { projects: ["packages/*"] } });
