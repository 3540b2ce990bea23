import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PluginOption, Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const HEAVY =
  /generated[\\/](definitions|fonts|pdf-libraries|harfbuzz)|jschardet|src[\\/]languages[\\/]/;

/**
 * Megabytes that few players need go in a folder of their own, which is cached on first use. No
 * name begins with `_` or `.`, because GitHub Pages' Jekyll leaves such files out.
 */
export function chunkFileNames({ name, moduleIds }: Rolldown.PreRenderedChunk): string {
  const folder = moduleIds.some((id) => HEAVY.test(id)) ? "on-demand" : "assets";
  return `${folder}/${name.replace(/^[_.]+/, "")}-[hash].js`;
}

// The service worker gets these as text, so each must stand alone.
/** A host or a captive portal may answer any address with a page of its own. */
const NO_PAGES = {
  cacheWillUpdate: async ({ response }: { response: Response }) =>
    response.ok && !/^\s*(<|$)/.test(await response.clone().text()) ? response : null,
  // Release 1 kept such pages.
  cachedResponseWillBeUsed: async ({ cachedResponse }: { cachedResponse?: Response }) =>
    cachedResponse?.headers.get("content-type")?.includes("html") ? null : cachedResponse,
};
const ONLY_THE_TEMPLATE = {
  cacheWillUpdate: async ({ response }: { response: Response }) =>
    (await response.clone().text()).includes('name="wordtangle-puzzle"') ? response : null,
};

/** The manifest, and a service worker that holds one whole release. The app registers it. */
export function offline(outDir: string): PluginOption {
  // With a digest for each of its files, a release is installed whole and true or not at all.
  const integrityOf = (url: string): string | undefined =>
    url.startsWith("assets/")
      ? `sha256-${createHash("sha256")
          .update(readFileSync(join(outDir, url)))
          .digest("base64")}`
      : undefined;
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: "WordTangle",
      short_name: "WordTangle",
      description: "Daily word puzzles",
      lang: "en-GB",
      theme_color: "#450084",
      background_color: "#450084",
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    workbox: {
      globPatterns: ["index.html", "icon*", "assets/*"],
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })),
        }),
      ],
      // Classroom and mail programs add parameters of their own to a link.
      ignoreURLParametersMatching: [/^/],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          urlPattern: /\/(days|on-demand)\/[^/]+$/,
          handler: "CacheFirst",
          options: {
            cacheName: "wordtangle-on-use",
            expiration: { maxEntries: 500 },
            plugins: [NO_PAGES],
          },
        },
        {
          urlPattern: /\/single\.html$/,
          handler: "NetworkFirst",
          options: {
            cacheName: "wordtangle-single-page",
            networkTimeoutSeconds: 4,
            plugins: [ONLY_THE_TEMPLATE],
          },
        },
      ],
    },
  });
}
