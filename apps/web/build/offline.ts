import type { PluginOption, Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const HEAVY = /generated[\\/](definitions|fonts)|[\\/]@?pdf-lib[\\/]/;

/** Megabytes that few players need go in a folder of their own, which is cached on first use. */
export function chunkFileNames({ moduleIds }: Rolldown.PreRenderedChunk): string {
  return `${moduleIds.some((id) => HEAVY.test(id)) ? "on-demand" : "assets"}/[name]-[hash].js`;
}

/** The manifest, and a service worker that holds one whole release. The app registers it. */
export function offline(): PluginOption {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: "WordTangle",
      short_name: "WordTangle",
      description: "Two daily word puzzles",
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
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          urlPattern: /\/(weeks|on-demand)\/[^/]+$/,
          handler: "CacheFirst",
          options: { cacheName: "wordtangle-on-use", expiration: { maxEntries: 200 } },
        },
        {
          urlPattern: /\/single\.html$/,
          handler: "NetworkFirst",
          options: { cacheName: "wordtangle-single-page" },
        },
      ],
    },
  });
}
