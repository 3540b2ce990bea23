import type { Plugin } from "vite";

/** The oldest browsers that the app runs on. */
export const OLDEST = { safari: 15, chrome: 100, firefox: 115 } as const;

/**
 * What the build lowers scripts and styles to. Of ES2022, these browsers lack only static blocks,
 * which a test forbids: to name Safari 15 would turn every private field into a slow `WeakMap`.
 */
export const TARGETS = {
  target: "es2022",
  cssTarget: [
    ...Object.entries(OLDEST).map(([name, version]) => name + version),
    `ios${OLDEST.safari}`,
  ],
};

/** A module of hucre that we never use builds a pattern, as it loads, that Safari 15 refuses. */
export const TREE_SHAKING = {
  moduleSideEffects: [{ test: /[\\/]hucre[\\/]/, sideEffects: false }],
};

const TOO_OLD = `This browser is too old for WordTangle, which needs Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}, or later.`;

/**
 * A classic script for the end of the page, in syntax that any browser reads. Below the supported
 * versions it writes a message in the app's place. A browser that it cannot name is judged by
 * `aspect-ratio`, which came with Safari 15.
 */
export const BROWSER_CHECK: string = [
  "!function(app){",
  'function old(name,least){var found=navigator.userAgent.match(name+"/(\\\\d+)");return found&&found[1]<least}',
  `if(old("Chrome",${OLDEST.chrome})||old("Firefox",${OLDEST.firefox})||!window.CSS||!CSS.supports("aspect-ratio","1"))`,
  `app.id="",app.className="narrow",app.textContent="${TOO_OLD}"`,
  '}(document.getElementById("app"));',
  // The body then holds no script, which keeps it easy to show that a puzzle's text adds none.
  "document.currentScript&&document.currentScript.remove()",
].join("");

/** Puts a copy in `vh` before each declaration in `dvh`, which the CSS minifier does not lower. */
export function viewportFallbacks(): Plugin {
  return {
    name: "viewport-fallbacks",
    transform: (code, id) =>
      id.endsWith(".css")
        ? code.replace(
            /[\w-]+:[^;{}]*\d[dsl]vh[^;{}]*;/g,
            (declaration) => declaration.replace(/(\d)[dsl]vh/g, "$1vh") + declaration,
          )
        : null,
  };
}
