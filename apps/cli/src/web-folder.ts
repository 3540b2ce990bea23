import { fileURLToPath } from "node:url";

/** The built web app. This module is bundled into dist/chunks, and the app lies in dist/web. */
export function webFolder(): string {
  return fileURLToPath(new URL("../web", import.meta.url));
}
