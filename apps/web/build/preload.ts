import type { Plugin } from "vite";

/**
 * Runs in the page. It fetches a lazy file's scripts and styles side by side, and gives the file once
 * its styles apply. A style that fails is taken out again, so that the next try asks afresh.
 */
const HELPER = `
const links = {};
function link(href) {
  const element = document.createElement("link");
  const isStyle = href.endsWith(".css");
  const loaded = new Promise((onload, reject) => {
    const onerror = (error) => {
      delete links[href];
      element.remove();
      reject(error);
    };
    const kind = isStyle ? { rel: "stylesheet", onload, onerror } : { rel: "modulepreload" };
    document.head.append(Object.assign(element, kind, { href }));
  });
  return isStyle && loaded;
}
export async function __vitePreload(load, needs, importer) {
  await Promise.all(
    (needs ?? [])
      .map((file) => new URL(file, importer).href)
      .map((href) => (links[href] ??= [...document.styleSheets].some((sheet) => sheet.href === href) || link(href))),
  );
  return load();
}`;

/** Replaces Vite's loader of lazy files, whose nonces and events the app does not need. */
export function lightPreload(): Plugin {
  return {
    name: "light-preload",
    apply: "build",
    transform: (_, id) => (id === "\0vite/preload-helper.js" ? HELPER : null),
  };
}
