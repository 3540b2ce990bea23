import type { Plugin } from "vite";
import { noticesFor } from "../../../scripts/notices.js";
import { BROWSER_CHECK } from "./browsers.ts";
import { hashOf } from "./content-security-policy.ts";

/** A page that is built as one file. */
export interface OneFilePage {
  readonly fileName: string;
  /** Its script, under src. */
  readonly entry: string;
  /** What its policy allows beyond its own script, style and workers. */
  readonly allows: readonly string[];
  readonly head: string;
}

export const SINGLE_PAGE: OneFilePage = {
  fileName: "single.html",
  entry: "shell/single-page.tsx",
  allows: [],
  head: '<meta name="wordtangle-puzzle" content="">',
};

/** All of embed.html, for a frame that may not load modules from its own site. It fetches dailies. */
export const SANDBOXED_PAGE: OneFilePage = {
  fileName: "embed-sandboxed.html",
  entry: "shell/embed.tsx",
  allows: ["connect-src 'self'"],
  head: '<meta name="robots" content="noindex">',
};

function htmlOf(page: OneFilePage, script: string, style: string, notices: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} ${hashOf(BROWSER_CHECK)}`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    ...page.allows,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${page.head}
<title>WordTangle</title>
<style>${style}</style>
</head>
<body>
<div id="app"></div>
<noscript>This puzzle needs JavaScript. Open the file in a web browser.</noscript>
<script>${BROWSER_CHECK}</script>
<script type="module">${script}</script>
<!--
${notices.replace(/--(?=!?>)|(?<=<!)--/g, "- -")}
-->
</body>
</html>
`;
}

/** Folds the whole build into one page, whose policy lets only its own script and style run. */
export function singleFile(page: OneFilePage): Plugin {
  return {
    name: "single-file",
    enforce: "pre",
    resolveId(id, importer) {
      // There is no second file to load a worker from.
      return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : null;
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        let script = "";
        let style = "";
        let modules: string[] = [];
        for (const [name, file] of Object.entries(bundle)) {
          if (file.type === "chunk" && file.isEntry)
            [script, modules] = [file.code, file.moduleIds];
          else if (file.type === "asset" && name.endsWith(".css")) style += file.source;
          else this.error(`${page.fileName} cannot hold ${name}.`);
          delete bundle[name];
        }
        // Inside a script element these would end it, or change how its end is found.
        script = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
        const source = htmlOf(page, script, style, noticesFor(modules));
        this.emitFile({ type: "asset", fileName: page.fileName, source });
      },
    },
  };
}
