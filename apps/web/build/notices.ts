import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { noticesFor } from "../../../scripts/notices.js";

const bundled = new Set<string>();

/** Notes what a bundle holds. Each worker is a bundle of its own, so each needs this. */
export function noteModules(): Plugin {
  return {
    name: "note-modules",
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) bundled.add(id);
    },
  };
}

/** Publishes the licences of everything bundled as `notices.txt`. */
export function notices(): Plugin {
  return {
    ...noteModules(),
    name: "notices",
    generateBundle() {
      // The service worker is built afterwards, and by another bundler.
      const workbox = createRequire(import.meta.resolve("vite-plugin-pwa")).resolve(
        "workbox-build",
      );
      // The mark tells a browser that the text is UTF-8, whatever the host says.
      const source = `\ufeff${noticesFor([...bundled, workbox])}`;
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}
