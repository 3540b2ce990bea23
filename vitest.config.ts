import { defineConfig } from "vitest/config";

/** For `npm run watch`. It leaves out the slow tests, and the apps', since most run a built app. */
export default defineConfig({
  test: { projects: ["packages/*"], testNamePattern: /^(?!.*@slow)/s },
});
